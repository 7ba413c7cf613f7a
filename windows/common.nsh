; What the installer and the launcher share. build.py defines NAME, VERSION, SCRATCH and OUT.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
Name "${NAME}"
OutFile "${OUT}"

!include LogicLib.nsh

!macro Describe DESCRIPTION
  VIProductVersion "${VERSION}.0"
  VIAddVersionKey ProductName "${NAME}"
  VIAddVersionKey FileDescription "${DESCRIPTION}"
  VIAddVersionKey FileVersion "${VERSION}"
  VIAddVersionKey LegalCopyright "See the licences folder"
!macroend
