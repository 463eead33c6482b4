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
        <translation>Возвращать нечего.</translation>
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
        <translation>Файл «{file}» не найден.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be created: its folder doesn&apos;t exist.</source>
        <translation>Не удалось создать файл «{file}»: такой папки нет.</translation>
    </message>
    <message>
        <source>{file} already exists, and a campaign is never saved over another file.</source>
        <translation>Файл «{file}» уже существует, а кампания никогда не сохраняется поверх другого файла.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be opened: you have no permission to read it.</source>
        <translation>Не удалось открыть файл «{file}»: нет прав на чтение.</translation>
    </message>
    <message>
        <source>{file} is not a Wyrdbook campaign. It was left untouched.</source>
        <translation>Файл «{file}» — не кампания Wyrdbook. Он оставлен без изменений.</translation>
    </message>
    <message>
        <source>{file} was saved by a newer version of Wyrdbook. It was left untouched; update the app to open it.</source>
        <translation>Файл «{file}» сохранён в более новой версии Wyrdbook и оставлен без изменений. Чтобы открыть его, обновите программу.</translation>
    </message>
    <message>
        <source>{file} is damaged. It was left untouched.</source>
        <translation>Файл «{file}» повреждён. Он оставлен без изменений.</translation>
    </message>
    <message>
        <source>{file} is damaged: its end is cut off. It was left untouched.</source>
        <translation>Файл «{file}» повреждён: его конец обрезан. Он оставлен без изменений.</translation>
    </message>
    <message>
        <source>{file} is empty: it holds no campaign. It was left untouched.</source>
        <translation>Файл «{file}» пуст: кампании в нём нет. Он оставлен без изменений.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be saved: the file or its folder is read-only.</source>
        <translation>Не удалось сохранить файл «{file}»: он или его папка доступны только для чтения.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be saved: the disk is full.</source>
        <translation>Не удалось сохранить файл «{file}»: на диске нет места.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be saved: the disk is full, failing or unplugged.</source>
        <translation>Не удалось сохранить файл «{file}»: диск заполнен, неисправен или отключён.</translation>
    </message>
    <message>
        <source>{file} is locked by another program. Try again in a moment.</source>
        <translation>Файл «{file}» занят другой программой. Попробуйте чуть позже.</translation>
    </message>
    <message>
        <source>{file} can&apos;t be used: {cause}.</source>
        <translation>Не удалось использовать файл «{file}»: {cause}.</translation>
    </message>
    <message>
        <source>{file} was changed by another window or a script.</source>
        <translation>Файл «{file}» изменён в другом окне или сценарием.</translation>
    </message>
    <message>
        <source>{file} is gone: it was moved or deleted, or its drive was unplugged.</source>
        <translation>Файл «{file}» пропал: его переместили или удалили, либо диск отключён.</translation>
    </message>
    <message>
        <source>{file} was replaced by a different campaign while it was open.</source>
        <translation>Пока файл «{file}» был открыт, его заменили другой кампанией.</translation>
    </message>
    <message>
        <source>{file} was replaced while it was open, by a copy that lacks the latest steps.</source>
        <translation>Пока файл «{file}» был открыт, его заменили копией, в которой нет последних шагов.</translation>
    </message>
    <message>
        <source>{file} couldn&apos;t be backed up. {cause}</source>
        <translation>Не удалось создать резервную копию файла «{file}». {cause}</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>Сохранить копию</translation>
    </message>
    <message>
        <source>The copy is saved</source>
        <translation>Копия сохранена</translation>
    </message>
    <message>
        <source>It holds the whole party and the latest steps. Older journal entries are missing: the original can&apos;t be read, and no backup reaches them.</source>
        <translation>В ней весь отряд и последние шаги. Более ранних записей журнала нет: исходный файл не читается, а подходящей резервной копии не нашлось.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Play on in the copy</source>
        <translation>Продолжить игру в копии</translation>
    </message>
    <message>
        <source>The copy was not saved</source>
        <translation>Копия не сохранена</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Choose another place…</source>
        <translation>Выбрать другое место…</translation>
    </message>
    <message>
        <source>copy</source>
        <comment>in a file name</comment>
        <translation>копия</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Что-то пошло не так</translation>
    </message>
    <message>
        <source>Wyrdbook ran into an error that it didn&apos;t expect.</source>
        <translation>В Wyrdbook произошла непредвиденная ошибка.</translation>
    </message>
    <message>
        <source>Your campaign is as of its last step in the journal.</source>
        <translation>Кампания сохранена по последний шаг в журнале включительно.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Подробности</translation>
    </message>
    <message>
        <source>This is also in the log: {path}</source>
        <translation>Это записано и в файл ошибок: {path}</translation>
    </message>
    <message>
        <source>Copy the details</source>
        <translation>Скопировать подробности</translation>
    </message>
    <message>
        <source>Wyrdbook campaigns</source>
        <translation>Кампании Wyrdbook</translation>
    </message>
    <message>
        <source>The campaign can&apos;t be opened</source>
        <translation>Не удалось открыть кампанию</translation>
    </message>
    <message>
        <source>The newest good backup can be opened as a new file:</source>
        <translation>Последнюю исправную резервную копию можно открыть как новый файл:</translation>
    </message>
    <message>
        <source>All backups…</source>
        <translation>Все резервные копии…</translation>
    </message>
    <message>
        <source>Restore as a new file…</source>
        <translation>Восстановить в новый файл…</translation>
    </message>
    <message>
        <source>There is no good backup of it on this computer.</source>
        <translation>Исправных резервных копий этой кампании на компьютере нет.</translation>
    </message>
    <message>
        <source>Looking for a backup</source>
        <translation>Поиск резервной копии</translation>
    </message>
    <message>
        <source>No backup was made</source>
        <translation>Резервная копия не создана</translation>
    </message>
    <message>
        <source>The campaign can&apos;t be saved</source>
        <translation>Не удалось сохранить кампанию</translation>
    </message>
    <message>
        <source>Open the other version</source>
        <translation>Открыть другую версию</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>Сохранить копию…</translation>
    </message>
    <message>
        <source>The earlier backups are intact. To be safe, save a copy of the campaign somewhere else.</source>
        <translation>Прежние резервные копии целы. Для надёжности сохраните копию кампании в другом месте.</translation>
    </message>
    <message>
        <source>What this window shows may now exist nowhere else. Save a copy before you open the other version.</source>
        <translation>Того, что показано в окне, может больше нигде не быть. Прежде чем открывать другую версию, сохраните копию.</translation>
    </message>
    <message>
        <source>What this window shows may now exist nowhere else. Bring the file back, or save a copy.</source>
        <translation>Того, что показано в окне, может больше нигде не быть. Верните файл на место или сохраните копию.</translation>
    </message>
    <message>
        <source>The window shows the campaign as it was last saved. Put this right and try again, or save a copy.</source>
        <translation>В окне показано последнее сохранённое состояние кампании. Устраните причину и попробуйте снова или сохраните копию.</translation>
    </message>
    <message>
        <source>Restore</source>
        <comment>title</comment>
        <translation>Восстановление</translation>
    </message>
    <message>
        <source>restored</source>
        <comment>in a file name</comment>
        <translation>восстановлено</translation>
    </message>
    <message>
        <source>What you pick opens as a new file. The current one stays as it is.</source>
        <translation>Выбранное откроется как новый файл. Текущий останется без изменений.</translation>
    </message>
    <message>
        <source>None yet. One is made as each session starts and ends.</source>
        <translation>Пока ни одной. Они создаются в начале и в конце каждой сессии.</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Резервные копии</translation>
    </message>
    <message>
        <source>Steps that were undone, and then replaced by new ones. Each card shows the last of its run.</source>
        <translation>Шаги, которые отменили, а затем заменили новыми. На карточке показан последний шаг каждой цепочки.</translation>
    </message>
    <message>
        <source>Undone steps</source>
        <translation>Отменённые шаги</translation>
    </message>
    <message>
        <source>Show older</source>
        <translation>Показать более ранние</translation>
    </message>
    <message>
        <source>Start of session {number}</source>
        <translation>Начало сессии {number}</translation>
    </message>
    <message>
        <source>End of session {number}</source>
        <translation>Конец сессии {number}</translation>
    </message>
    <message>
        <source>Before an app update</source>
        <translation>Перед обновлением программы</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>и ещё %n</numerusform>
            <numerusform>и ещё %n</numerusform>
            <numerusform>и ещё %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Can&apos;t be restored</source>
        <translation>Восстановить нельзя</translation>
    </message>
    <message>
        <source>Session {number}</source>
        <translation>Сессия {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n шаг</numerusform>
            <numerusform>%n шага</numerusform>
            <numerusform>%n шагов</numerusform>
        </translation>
    </message>
</context>
</TS>
