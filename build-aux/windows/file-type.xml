<!-- packages.py fills this in for each type of file. -->
<Component Id="{identifier}" Guid="*" Win64="yes">
  <RegistryValue Root="HKLM" Key="Software\Classes\{identifier}" KeyPath="yes"
                 Type="string" Value="{description}"/>
  <RegistryValue Root="HKLM" Key="Software\Classes\{identifier}\DefaultIcon"
                 Type="string" Value="[INSTALLDIR]bin\carom.exe,0"/>
  <RegistryValue Root="HKLM" Key="Software\Classes\{identifier}\shell\open\command"
                 Type="string" Value='"[INSTALLDIR]bin\carom.exe" "%1"'/>
  <RegistryValue Root="HKLM" Key="Software\Classes\{extension}" Type="string" Value="{identifier}"/>
</Component>
