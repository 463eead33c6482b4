; Inno Setup 6.3 or newer. `python packaging/build.py exe` defines Version, Id, Bundle and Icon.
; Campaigns and settings live in the user's own folders, so uninstalling leaves them.

[Setup]
AppId={#Id}
AppName=Wyrdbook
AppVersion={#Version}
AppPublisher=The Wyrdbook contributors
DefaultDirName={autopf}\Wyrdbook
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
PrivilegesRequiredOverridesAllowed=dialog
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
MinVersion=10.0.17763
ChangesAssociations=yes
SetupIconFile={#Icon}
UninstallDisplayIcon={app}\wyrdbook.exe
WizardStyle=modern
SolidCompression=yes

[Languages]
Name: "en"; MessagesFile: "compiler:Default.isl"
Name: "ru"; MessagesFile: "compiler:Languages\Russian.isl"

[CustomMessages]
en.Campaign=Wyrdbook campaign
ru.Campaign=Кампания Wyrdbook

[Tasks]
Name: "desktopicon"; Description: "{cm:CreateDesktopIcon}"; Flags: unchecked

[InstallDelete]
; An older version's libraries must not be mixed with these.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "{#Bundle}\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\Wyrdbook"; Filename: "{app}\wyrdbook.exe"
Name: "{autodesktop}\Wyrdbook"; Filename: "{app}\wyrdbook.exe"; Tasks: desktopicon

[Registry]
Root: HKA; Subkey: "Software\Classes\.wyrd"; ValueType: string; ValueData: "Wyrdbook.Campaign"; Flags: uninsdeletevalue uninsdeletekeyifempty
Root: HKA; Subkey: "Software\Classes\Wyrdbook.Campaign"; ValueType: string; ValueData: "{cm:Campaign}"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\Wyrdbook.Campaign\DefaultIcon"; ValueType: string; ValueData: "{app}\wyrdbook.exe,0"
Root: HKA; Subkey: "Software\Classes\Wyrdbook.Campaign\shell\open\command"; ValueType: string; ValueData: """{app}\wyrdbook.exe"" ""%1"""

[Run]
Filename: "{app}\wyrdbook.exe"; Description: "{cm:LaunchProgram,Wyrdbook}"; Flags: nowait postinstall skipifsilent
