; Installs for one user. It removes only what it names here, and tournaments are kept elsewhere.

!ifdef QUICK
  SetCompress off
!else
  SetCompressor /SOLID lzma
  SetCompressorDictSize 32
!endif

!include common.nsh
!include MUI2.nsh
!include WinVer.nsh
!insertmacro Describe "${NAME} Setup"

!define PROGRAM "${SCRATCH}/${NAME}"
!define LAUNCHER "$INSTDIR\${NAME}.exe"
!define SHORTCUT "$SMPROGRAMS\${NAME}.lnk"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\DreidelTournament"

InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
BrandingText "${NAME} ${VERSION}"
AllowSkipFiles off

!define MUI_ICON "${SCRATCH}/dreidel.ico"
!define MUI_UNICON "${SCRATCH}/dreidel.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${SCRATCH}/side.bmp"
!define MUI_WELCOMEPAGE_TITLE "Install ${NAME}"
!define MUI_WELCOMEPAGE_TEXT "This puts ${NAME} ${VERSION} in your Start menu. It needs no \
  administrator and no internet.$\n$\nIf you have it already, this version takes its place. \
  Your tournaments stay as they are."
!define MUI_FINISHPAGE_TITLE "${NAME} is ready"
!define MUI_FINISHPAGE_TEXT "To open it another time, press the Windows key and type Dreidel."
!define MUI_FINISHPAGE_RUN "${LAUNCHER}"
!define MUI_FINISHPAGE_RUN_TEXT "Open it now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your tournaments, their backups \
  and what you printed stay on this computer."

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows lets nobody write to a program that is running.
!macro WaitUntilClosed
  ${DoWhile} ${FileExists} "$INSTDIR\python\python.exe"
    ClearErrors
    FileOpen $0 "$INSTDIR\python\python.exe" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
        "${NAME} is open. Close its window, then choose Retry." /SD IDCANCEL IDRETRY`
      Abort "${NAME} is open, so nothing was changed."
    ${EndIf}
  ${Loop}
!macroend

; dreidel.cmd, written first and removed last, shows that these folders are ours.
!macro RemoveOurFolders
  ${If} ${FileExists} "$INSTDIR\dreidel.cmd"
    !insertmacro WaitUntilClosed
    DetailPrint "Removing the program's files..."
    SetDetailsPrint none ; Showing thousands of names is slow.
    RMDir /r "$INSTDIR\python"
    RMDir /r "$INSTDIR\licences"
    SetDetailsPrint both
  ${EndIf}
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "${NAME} needs Windows 10 or newer." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  ${IfNot} ${FileExists} "$INSTDIR\dreidel.cmd"
    ${If} ${FileExists} "$INSTDIR\python"
    ${OrIf} ${FileExists} "$INSTDIR\licences"
      Abort "$INSTDIR has other files in the way. Move them, and try again."
    ${EndIf}
  ${EndIf}
  !insertmacro RemoveOurFolders

  DetailPrint "Copying the program..."
  SetDetailsPrint none
  SetOutPath $INSTDIR
  File "${PROGRAM}/dreidel.cmd"
  File /r /x dreidel.cmd "${PROGRAM}/*"
  SetDetailsPrint both
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "${SHORTCUT}" "${LAUNCHER}"

  WriteRegStr HKCU "${ENTRY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${LAUNCHER}"
  WriteRegStr HKCU "${ENTRY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveOurFolders
  Delete "${SHORTCUT}"
  Delete "${LAUNCHER}"
  Delete "$INSTDIR\uninstall.exe"
  ${IfNot} ${FileExists} "$INSTDIR\python"
    Delete "$INSTDIR\dreidel.cmd"
  ${EndIf}
  RMDir $INSTDIR
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
