; The installer, for one user and with no administrator. It takes /DVersion, /DBundle, /DIcon and /DOut.
; Paths here use backslashes: makensis on Windows splits at nothing else, and on Linux it converts them.
; Campaigns and backups live elsewhere, so neither upgrading nor uninstalling touches them.

; A 64-bit stub runs under Wine with no i386 libraries. The official NSIS for Windows has only 32-bit ones.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Wyrdbook"
!define MUI_ICON "${Icon}"
!define MUI_UNICON "${Icon}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\wyrdbook.exe"

Name Wyrdbook
OutFile "${Out}"
InstallDir "$LOCALAPPDATA\Programs\Wyrdbook"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Russian

LangString Campaign ${LANG_ENGLISH} "Wyrdbook campaign"
LangString Campaign ${LANG_RUSSIAN} "Кампания Wyrdbook"
LangString Running ${LANG_ENGLISH} "Wyrdbook is running. Close it, and try again."
LangString Running ${LANG_RUSSIAN} "Wyrdbook запущен. Закройте его и повторите попытку."

VIProductVersion "${Version}.0"
VIAddVersionKey /LANG=0 ProductName Wyrdbook
VIAddVersionKey /LANG=0 FileDescription "Wyrdbook Setup"
VIAddVersionKey /LANG=0 FileVersion "${Version}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

; A program that is running can't be opened for writing. A silent run gives up, having changed nothing.
!macro WaitUntilClosed program
  ${Do}
    ClearErrors
    ${If} ${FileExists} "$INSTDIR\${program}"
      FileOpen $0 "$INSTDIR\${program}" a
    ${EndIf}
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY`
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro RemoveProgram
  !insertmacro WaitUntilClosed wyrdbook.exe
  !insertmacro WaitUntilClosed wyrdbook-cli.exe
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
  Delete "$INSTDIR\wyrdbook.exe"
  Delete "$INSTDIR\wyrdbook-cli.exe"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${Bundle}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Wyrdbook.lnk" "$INSTDIR\wyrdbook.exe"
  WriteRegStr HKCU "${CLASSES}\.wyrd" "" Wyrdbook.Campaign
  WriteRegStr HKCU "${CLASSES}\Wyrdbook.Campaign" "" "$(Campaign)"
  WriteRegStr HKCU "${CLASSES}\Wyrdbook.Campaign\DefaultIcon" "" "$INSTDIR\wyrdbook.exe,0"
  WriteRegStr HKCU "${CLASSES}\Wyrdbook.Campaign\shell\open\command" "" '"$INSTDIR\wyrdbook.exe" "%1"'
  WriteRegStr HKCU "${LISTING}" DisplayName Wyrdbook
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${Version}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\wyrdbook.exe"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  ; Tells Explorer that an association has changed.
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Wyrdbook.lnk"
  DeleteRegKey HKCU "${CLASSES}\.wyrd"
  DeleteRegKey HKCU "${CLASSES}\Wyrdbook.Campaign"
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
