<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Wyrdbook</name>
    <message>
        <source>There is nothing to undo.</source>
        <translation>There is nothing to undo.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>There is nothing to redo.</translation>
    </message>
    <message>
        <source>The text holds a broken character.</source>
        <translation>The text holds a broken character.</translation>
    </message>
    <message>
        <source>Step {number} is out of order.</source>
        <translation>Step {number} is out of order.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be found.</source>
        <translation>{file} can&apos;t be found.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be created: its folder doesn&apos;t exist.</source>
        <translation>{file} can&apos;t be created: its folder doesn&apos;t exist.</translation>
    </message>
    <message>
        <source>{file} already exists, and a campaign is never saved over another file.</source>
        <translation>{file} already exists, and a campaign is never saved over another file.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be opened: you have no permission to read it.</source>
        <translation>{file} can&apos;t be opened: you have no permission to read it.</translation>
    </message>
    <message>
        <source>{file} is not a Wyrdbook campaign. It was left untouched.</source>
        <translation>{file} is not a Wyrdbook campaign. It was left untouched.</translation>
    </message>
    <message>
        <source>{file} was saved by a newer version of Wyrdbook. It was left untouched; update the app to open it.</source>
        <translation>{file} was saved by a newer version of Wyrdbook. It was left untouched; update the app to open it.</translation>
    </message>
    <message>
        <source>{file} is damaged. It was left untouched.</source>
        <translation>{file} is damaged. It was left untouched.</translation>
    </message>
    <message>
        <source>{file} is damaged: its end is cut off. It was left untouched.</source>
        <translation>{file} is damaged: its end is cut off. It was left untouched.</translation>
    </message>
    <message>
        <source>{file} is empty: it holds no campaign. It was left untouched.</source>
        <translation>{file} is empty: it holds no campaign. It was left untouched.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be saved: the file or its folder is read-only.</source>
        <translation>{file} can&apos;t be saved: the file or its folder is read-only.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be saved: the disk is full.</source>
        <translation>{file} can&apos;t be saved: the disk is full.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be saved: the disk is full, failing or unplugged.</source>
        <translation>{file} can&apos;t be saved: the disk is full, failing or unplugged.</translation>
    </message>
    <message>
        <source>{file} is locked by another program. Try again in a moment.</source>
        <translation>{file} is locked by another program. Try again in a moment.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be used: {cause}.</source>
        <translation>{file} can&apos;t be used: {cause}.</translation>
    </message>
    <message>
        <source>{file} was changed by another window or a script.</source>
        <translation>{file} was changed by another window or a script.</translation>
    </message>
    <message>
        <source>{file} is gone: it was moved or deleted, or its drive was unplugged.</source>
        <translation>{file} is gone: it was moved or deleted, or its drive was unplugged.</translation>
    </message>
    <message>
        <source>{file} was replaced by a different campaign while it was open.</source>
        <translation>{file} was replaced by a different campaign while it was open.</translation>
    </message>
    <message>
        <source>{file} was replaced while it was open, by a copy that lacks the latest steps.</source>
        <translation>{file} was replaced while it was open, by a copy that lacks the latest steps.</translation>
    </message>
    <message>
        <source>{file} couldn&apos;t be backed up. {cause}</source>
        <translation>{file} couldn&apos;t be backed up. {cause}</translation>
    </message>
</context>
</TS>
