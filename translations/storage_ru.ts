<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>Wyrdbook</name>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Отменять нечего.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Повторять нечего.</translation>
    </message>
    <message>
        <source>The text holds a broken character.</source>
        <translation>В тексте есть повреждённый символ.</translation>
    </message>
    <message>
        <source>Step {number} is out of order.</source>
        <translation>Шаг {number} стоит не по порядку.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be found.</source>
        <translation>Файл {file} не найден.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be created: its folder doesn&apos;t exist.</source>
        <translation>Не удалось создать файл {file}: такой папки нет.</translation>
    </message>
    <message>
        <source>{file} already exists, and a campaign is never saved over another file.</source>
        <translation>Файл {file} уже существует, а кампания никогда не сохраняется поверх другого файла.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be opened: you have no permission to read it.</source>
        <translation>Не удалось открыть файл {file}: нет прав на чтение.</translation>
    </message>
    <message>
        <source>{file} is not a Wyrdbook campaign. It was left untouched.</source>
        <translation>Файл {file} — не кампания Wyrdbook. Он оставлен без изменений.</translation>
    </message>
    <message>
        <source>{file} was saved by a newer version of Wyrdbook. It was left untouched; update the app to open it.</source>
        <translation>Файл {file} сохранён в более новой версии Wyrdbook и оставлен без изменений. Чтобы открыть его, обновите программу.</translation>
    </message>
    <message>
        <source>{file} is damaged. It was left untouched.</source>
        <translation>Файл {file} повреждён. Он оставлен без изменений.</translation>
    </message>
    <message>
        <source>{file} is damaged: its end is cut off. It was left untouched.</source>
        <translation>Файл {file} повреждён: его конец обрезан. Он оставлен без изменений.</translation>
    </message>
    <message>
        <source>{file} is empty: it holds no campaign. It was left untouched.</source>
        <translation>Файл {file} пуст: кампании в нём нет. Он оставлен без изменений.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be saved: the file or its folder is read-only.</source>
        <translation>Не удалось сохранить файл {file}: он или его папка доступны только для чтения.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be saved: the disk is full.</source>
        <translation>Не удалось сохранить файл {file}: на диске нет места.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be saved: the disk is full, failing or unplugged.</source>
        <translation>Не удалось сохранить файл {file}: диск заполнен, неисправен или отключён.</translation>
    </message>
    <message>
        <source>{file} is locked by another program. Try again in a moment.</source>
        <translation>Файл {file} занят другой программой. Попробуйте чуть позже.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be used: {cause}.</source>
        <translation>Не удалось использовать файл {file}: {cause}.</translation>
    </message>
    <message>
        <source>{file} was changed by another window or a script.</source>
        <translation>Файл {file} изменён в другом окне или скриптом.</translation>
    </message>
    <message>
        <source>{file} is gone: it was moved or deleted, or its drive was unplugged.</source>
        <translation>Файл {file} пропал: его переместили или удалили, либо диск отключён.</translation>
    </message>
    <message>
        <source>{file} was replaced by a different campaign while it was open.</source>
        <translation>Пока файл {file} был открыт, его заменили другой кампанией.</translation>
    </message>
    <message>
        <source>{file} was replaced while it was open, by a copy that lacks the latest steps.</source>
        <translation>Пока файл {file} был открыт, его заменили копией, в которой нет последних шагов.</translation>
    </message>
    <message>
        <source>{file} couldn&apos;t be backed up. {cause}</source>
        <translation>Не удалось создать резервную копию файла {file}. {cause}</translation>
    </message>
</context>
</TS>
