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
  ; From such a folder Python would end without a word.
  ${WordReplace} $0 ";" "" "+" $1
  ${If} $1 != $0
    MessageBox MB_ICONEXCLAMATION "${NAME} cannot run from a folder with a semicolon (;) in its \
      name. Rename or move it:$\n$\n$EXEDIR"
    Abort
  ${EndIf}
  SetOutPath $PROFILE

  ; Windows Terminal's --size is newer than the version that some laptops have.
  ClearErrors
  Exec '"$LOCALAPPDATA\Microsoft\WindowsApps\wt.exe" --maximized "$SYSDIR\cmd.exe" /d /c call "$0"'
  ${If} ${Errors}
    ExecShell open "$SYSDIR\cmd.exe" '/d /c call "$0"' SW_SHOWMAXIMIZED
  ${EndIf}
  ${If} ${Errors}
    MessageBox MB_ICONEXCLAMATION "Windows would not open a command window, which ${NAME} needs. \
      Ask whoever looks after this computer to allow it."
    Abort
  ${EndIf}
SectionEnd
