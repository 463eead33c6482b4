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
    <message>
        <source>Save a Copy</source>
        <translation>Save a Copy</translation>
    </message>
    <message>
        <source>The copy is saved</source>
        <translation>The copy is saved</translation>
    </message>
    <message>
        <source>It holds the whole party and the latest steps. Older journal entries are missing: the original can&apos;t be read, and no backup reaches them.</source>
        <translation>It holds the whole party and the latest steps. Older journal entries are missing: the original can&apos;t be read, and no backup reaches them.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Close</translation>
    </message>
    <message>
        <source>Play on in the copy</source>
        <translation>Play on in the copy</translation>
    </message>
    <message>
        <source>The copy was not saved</source>
        <translation>The copy was not saved</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Choose another place…</source>
        <translation>Choose another place…</translation>
    </message>
    <message>
        <source>copy</source>
        <comment>in a file name</comment>
        <translation>copy</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Something went wrong</translation>
    </message>
    <message>
        <source>Wyrdbook ran into an error that it didn&apos;t expect.</source>
        <translation>Wyrdbook ran into an error that it didn&apos;t expect.</translation>
    </message>
    <message>
        <source>Your campaign is as of its last step in the journal.</source>
        <translation>Your campaign is as of its last step in the journal.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>This is also in the log: {path}</source>
        <translation>This is also in the log: {path}</translation>
    </message>
    <message>
        <source>Copy the details</source>
        <translation>Copy the details</translation>
    </message>
    <message>
        <source>Wyrdbook campaigns</source>
        <translation>Wyrdbook campaigns</translation>
    </message>
    <message>
        <source>The campaign can&apos;t be opened</source>
        <translation>The campaign can&apos;t be opened</translation>
    </message>
    <message>
        <source>The newest good backup can be opened as a new file:</source>
        <translation>The newest good backup can be opened as a new file:</translation>
    </message>
    <message>
        <source>All backups…</source>
        <translation>All backups…</translation>
    </message>
    <message>
        <source>Restore as a new file…</source>
        <translation>Restore as a new file…</translation>
    </message>
    <message>
        <source>There is no good backup of it on this computer.</source>
        <translation>There is no good backup of it on this computer.</translation>
    </message>
    <message>
        <source>Looking for a backup</source>
        <translation>Looking for a backup</translation>
    </message>
    <message>
        <source>No backup was made</source>
        <translation>No backup was made</translation>
    </message>
    <message>
        <source>The campaign can&apos;t be saved</source>
        <translation>The campaign can&apos;t be saved</translation>
    </message>
    <message>
        <source>Open the other version</source>
        <translation>Open the other version</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>Save a Copy…</translation>
    </message>
    <message>
        <source>The earlier backups are intact. To be safe, save a copy of the campaign somewhere else.</source>
        <translation>The earlier backups are intact. To be safe, save a copy of the campaign somewhere else.</translation>
    </message>
    <message>
        <source>What this window shows may now exist nowhere else. Save a copy before you open the other version.</source>
        <translation>What this window shows may now exist nowhere else. Save a copy before you open the other version.</translation>
    </message>
    <message>
        <source>What this window shows may now exist nowhere else. Bring the file back, or save a copy.</source>
        <translation>What this window shows may now exist nowhere else. Bring the file back, or save a copy.</translation>
    </message>
    <message>
        <source>The window shows the campaign as it was last saved. Put this right and try again, or save a copy.</source>
        <translation>The window shows the campaign as it was last saved. Put this right and try again, or save a copy.</translation>
    </message>
    <message>
        <source>Restore</source>
        <comment>title</comment>
        <translation>Restore</translation>
    </message>
    <message>
        <source>restored</source>
        <comment>in a file name</comment>
        <translation>restored</translation>
    </message>
    <message>
        <source>What you pick opens as a new file. The current one stays as it is.</source>
        <translation>What you pick opens as a new file. The current one stays as it is.</translation>
    </message>
    <message>
        <source>None yet. One is made as each session starts and ends.</source>
        <translation>None yet. One is made as each session starts and ends.</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Backups</translation>
    </message>
    <message>
        <source>Steps that were undone, and then replaced by new ones. Each card shows the last of its run.</source>
        <translation>Steps that were undone, and then replaced by new ones. Each card shows the last of its run.</translation>
    </message>
    <message>
        <source>Undone steps</source>
        <translation>Undone steps</translation>
    </message>
    <message>
        <source>Show older</source>
        <translation>Show older</translation>
    </message>
    <message>
        <source>Start of session {number}</source>
        <translation>Start of session {number}</translation>
    </message>
    <message>
        <source>End of session {number}</source>
        <translation>End of session {number}</translation>
    </message>
    <message>
        <source>Before an app update</source>
        <translation>Before an app update</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
    <message>
        <source>Can&apos;t be restored</source>
        <translation>Can&apos;t be restored</translation>
    </message>
    <message>
        <source>Session {number}</source>
        <translation>Session {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
</context>
</TS>
