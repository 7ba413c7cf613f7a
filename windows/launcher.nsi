; "Dreidel Tournament.exe": opens the app in a window that fills the screen.

!include common.nsh
!include WordFunc.nsh
!insertmacro Describe "${NAME}"

Icon "${SCRATCH}/dreidel.ico"
SilentInstall silent

Section
  StrCpy $0 "$EXEDIR\python\in a window.cmd"
  ${IfNot} ${FileExists} $0
    MessageBox MB_ICONEXCLAMATION "The rest of ${NAME} is not beside this file.$\n$\n\
      If it is still in the zip, right-click the zip, choose Extract All, and open it from \
      the new folder. Otherwise install it again."
    Abort
  ${EndIf}
  SetOutPath $PROFILE

  ; Windows Terminal, which takes a bare semicolon as the start of a second command.
  ; Its --size is newer than the version that some laptops have.
  ${WordReplace} $0 ";" "\;" "+" $1
  ClearErrors
  Exec '"$LOCALAPPDATA\Microsoft\WindowsApps\wt.exe" --maximized "$SYSDIR\cmd.exe" /d /c call "$1"'
  ${If} ${Errors}
    ExecShell open "$SYSDIR\cmd.exe" '/d /c call "$0"' SW_SHOWMAXIMIZED
  ${EndIf}
  ${If} ${Errors}
    MessageBox MB_ICONEXCLAMATION "Windows would not open a command window, which ${NAME} needs. \
      Ask whoever looks after this computer to allow it."
    Abort
  ${EndIf}
SectionEnd
