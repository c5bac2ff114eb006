## What makes a valid stage unplayable
warn-no-room = プレイヤーが出発できる場所がありません。
warn-start-blocked = { $n }チーム用の出発点のまわりに空きがありません。
warn-too-few-npcs = NPCが足りないため、目標を達成できません。
warn-too-little-food = エサが足りないため、目標を達成できません。
warn-time-limit = 制限時間より長くかかるため、目標を達成できません。
warn-field-closes = 先にフィールドが閉じるため、目標を達成できません。
warn-lesson = レッスン{ $n }は、このステージにないものを求めています。
warn-start-walled-off = { $n }チーム用の出発点に、壁で閉じ込められたものがあります。
warn-boss-walled-in = 中央は壁で閉ざされているため、大蛇は別の場所から出てきます。
warn-lone-start-blocked = スタートのまわりに空きがありません。
warn-out-of-reach = 置いたもののうち{ $n }個が、壁や岩の中か、行けない場所にあります。
warn-finish-out-of-reach = スタートからゴールへ行く道がないため、目標を達成できません。
warn-finish-at-start = ゴールがスタートと重なっているため、レースになりません。
warn-too-heavy = 重すぎて、ふつうの速さでは動きません。ヘビを減らすか短くするか、フィールドを広げてください。
warn-finish-unused = 目標の種類が "reach" ではないので、ゴールは使われません。
warn-goals-overlap = サッカーの2つのゴールが重なっています。はなしてください。
