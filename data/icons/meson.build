icon_dir = get_option('datadir') / 'icons/hicolor'

install_data(app_id + '.svg', install_dir: icon_dir / 'scalable/apps')
install_data(app_id + '-symbolic.svg', install_dir: icon_dir / 'symbolic/apps')
