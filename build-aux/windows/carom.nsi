; The setup program, which installs Carom for one user and needs no administrator.
; packages.py defines the names in capitals, and writes three macros into the file LISTS:
;   DeleteFiles             deletes each installed file by name, and the folders that are then empty
;   ForEachFileType ACTION  inserts the macro ACTION with each extension and its ProgID
;   NameFileTypes           names each ProgID in every language

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include "${LISTS}"

!define APPS_ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Carom"
!define CLASSES "Software\Classes"
!define PROGRAM "$INSTDIR\bin\carom.exe"
!define PUBLISHER "The Carom contributors"

Name "${TITLE}"
BrandingText "${TITLE} ${VERSION}"
OutFile "${PACKAGE}"
InstallDir "$LOCALAPPDATA\Programs\Carom"
InstallDirRegKey HKCU "${APPS_ENTRY}" InstallLocation
AllowSkipFiles off

VIProductVersion "${FOUR_NUMBERS}"
VIAddVersionKey /LANG=0 ProductName "${TITLE}"
VIAddVersionKey /LANG=0 FileDescription "${TITLE} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "${PUBLISHER}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses among these, and the first stands in for any other.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish
!insertmacro NameFileTypes
LangString StillOpen ${LANG_ENGLISH} "Carom is still open. Close it, and try again."
LangString StillOpen ${LANG_GERMAN} "Carom ist noch geöffnet. Bitte schließen und erneut versuchen."
LangString StillOpen ${LANG_SPANISH} "Carom sigue abierto. Ciérralo y vuelve a intentarlo."

; A DLL in use can be neither replaced nor deleted, so nothing is touched until this one, which
; both programs and GLib's helper load, is free.
!macro WaitUntilClosed FOLDER
  ${DoWhile} ${FileExists} "${FOLDER}\bin\libglib-2.0-0.dll"
    ClearErrors
    FileOpen $0 "${FOLDER}\bin\libglib-2.0-0.dll" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

; An extension that another program has stays that program's. Carom is then under "Open with".
!macro Associate EXTENSION TYPE
  WriteRegStr HKCU "${CLASSES}\${TYPE}" "" "$(${TYPE})"
  WriteRegStr HKCU "${CLASSES}\${TYPE}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
  WriteRegStr HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" "${TYPE}" ""
  ReadRegStr $0 HKCU "${CLASSES}\${EXTENSION}" ""
  ${If} $0 == ""
    ReadRegStr $0 HKLM "${CLASSES}\${EXTENSION}" ""
  ${EndIf}
  ${If} $0 == ""
  ${OrIf} $0 == "${TYPE}"
    WriteRegStr HKCU "${CLASSES}\${EXTENSION}" "" "${TYPE}"
  ${EndIf}
!macroend

!macro Dissociate EXTENSION TYPE
  DeleteRegKey HKCU "${CLASSES}\${TYPE}"
  DeleteRegValue HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" "${TYPE}"
  ReadRegStr $0 HKCU "${CLASSES}\${EXTENSION}" ""
  ${If} $0 == "${TYPE}"
    DeleteRegValue HKCU "${CLASSES}\${EXTENSION}" ""
  ${EndIf}
  DeleteRegKey /ifempty HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids"
  DeleteRegKey /ifempty HKCU "${CLASSES}\${EXTENSION}"
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

; Only the earlier version's own uninstaller knows which files are its own.
Function RemoveEarlierVersion
  ReadRegStr $1 HKCU "${APPS_ENTRY}" InstallLocation
  ${If} $1 != ""
  ${AndIf} ${FileExists} "$1\uninstall.exe"
    !insertmacro WaitUntilClosed $1
    ExecWait '"$1\uninstall.exe" /S _?=$1'
    Delete "$1\uninstall.exe"
    RMDir $1
  ${EndIf}
FunctionEnd

Section
  !insertmacro WaitUntilClosed $INSTDIR
  Call RemoveEarlierVersion

  SetOutPath $INSTDIR
  File /r "${BUNDLE}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  CreateShortcut /NoWorkingDir "$SMPROGRAMS\Carom.lnk" "${PROGRAM}"
  !insertmacro ForEachFileType Associate
  !insertmacro AnnounceFileTypes

  WriteRegStr HKCU "${APPS_ENTRY}" DisplayName "${TITLE}"
  WriteRegStr HKCU "${APPS_ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APPS_ENTRY}" DisplayIcon "${PROGRAM},0"
  WriteRegStr HKCU "${APPS_ENTRY}" Publisher "${PUBLISHER}"
  WriteRegStr HKCU "${APPS_ENTRY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${APPS_ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${APPS_ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${APPS_ENTRY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${APPS_ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${APPS_ENTRY}" NoRepair 1
SectionEnd

; Settings, drafts and progress are the user's, and stay.
Section Uninstall
  !insertmacro WaitUntilClosed $INSTDIR

  Delete "$SMPROGRAMS\Carom.lnk"
  !insertmacro ForEachFileType Dissociate
  !insertmacro AnnounceFileTypes

  !insertmacro DeleteFiles
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR
  DeleteRegKey HKCU "${APPS_ENTRY}"
SectionEnd
