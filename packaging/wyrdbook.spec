"""The bundle for Linux, Windows and macOS. bundle.py runs this on a folder that holds the unpacked wheel."""

import sys
from pathlib import Path

from packaging.version import Version
from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path.insert(0, SPECPATH)
from bundle_contents import EXCLUDED_MODULES, app_files, app_modules, trim

from wyrdbook import __version__
from wyrdbook.domain.core.language import LANGUAGES
from wyrdbook.gui.system.identity import APP_ID

stage = Path(sys.argv[1])
package = stage / "wyrdbook"
windows, macos = sys.platform == "win32", sys.platform == "darwin"

analysis = Analysis(
    [str(package / "__main__.py")],
    pathex=[str(stage)],
    # msgspec's compiled part imports the rest, where the analysis can't see it.
    hiddenimports=[
        *app_modules(package),
        "msgspec._utils",
        "copy",
        "datetime",
        "decimal",
        "inspect",
        "uuid",
        *collect_submodules("chardet"),
    ],
    datas=app_files(package)
    + collect_data_files("chardet")
    + ([(str(stage / "licences"), "licences")] if macos else []),
    excludes=list(EXCLUDED_MODULES),
    # On Linux Python's own program reads the modules, so each is a file. See linux_launcher.py.
    noarchive=sys.platform == "linux",
    # Docstrings would only take time and memory.
    optimize=2,
)
files = trim(analysis.binaries + analysis.datas, LANGUAGES, lambda path: [Path(n).name for n, _ in get_imports(path)])
modules = PYZ(analysis.pure)


def version_resource(name):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*Version(__version__).release, 0)
    texts = {"ProductName": "Wyrdbook", "FileDescription": "Wyrdbook", "OriginalFilename": f"{name}.exe"}
    texts |= {"FileVersion": __version__, "ProductVersion": __version__}
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in texts.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language])


def program(name, console):
    return EXE(
        modules,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=str(stage / "wyrdbook.ico") if windows else None,
        version=version_resource(name) if windows else None,
        upx=False,
    )


# On Windows a program has either a console or none, so the commands get one of their own.
programs = [program("wyrdbook", console=False), *([program("wyrdbook-cli", console=True)] if windows else [])]
folder = COLLECT(*programs, files, name="wyrdbook", strip=sys.platform == "linux", upx=False)

if macos:
    campaign_type = f"{APP_ID}.campaign"
    BUNDLE(
        folder,
        name="Wyrdbook.app",
        icon=str(stage / "wyrdbook.icns"),
        bundle_identifier=APP_ID,
        version=__version__,
        info_plist={
            "CFBundleLocalizations": list(LANGUAGES),
            "LSApplicationCategoryType": "public.app-category.role-playing-games",
            "LSMinimumSystemVersion": "13.0",
            "NSHighResolutionCapable": True,
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Wyrdbook campaign",
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [campaign_type],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": campaign_type,
                    "UTTypeDescription": "Wyrdbook campaign",
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["wyrd"]},
                }
            ],
        },
    )
