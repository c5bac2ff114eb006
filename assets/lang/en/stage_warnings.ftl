## What makes a valid stage unplayable
warn-no-room = There is no room for a player to start.
warn-start-blocked = A start point for { $n } teams has no room around it.
warn-too-few-npcs = The goal cannot be met: there are too few NPCs.
warn-too-little-food = The goal cannot be met: there is too little food.
warn-time-limit = The goal cannot be met: it takes longer than the time limit.
warn-field-closes = The goal cannot be met: the field closes first.
warn-lesson = Lesson { $n } asks for something that this stage does not have.
warn-start-walled-off = A start point for { $n } teams is walled off from the rest.
warn-boss-walled-in = The giant would be walled in at the centre, so it starts elsewhere.
warn-lone-start-blocked = The start has no room around it.
warn-out-of-reach = { $n ->
        [one] One placed thing is
       *[other] { $n } placed things are
    } walled off, or in a wall or a rock.
warn-finish-out-of-reach = The goal cannot be met: the finish is walled off from the start.
warn-finish-at-start = The finish lies on the start, so there is no race.
warn-too-heavy = It is too heavy to run in real time. Use fewer or shorter snakes, or a larger field.
warn-finish-unused = The finish does nothing, because the kind of goal is not "reach".
warn-goals-overlap = The two football goals overlap. Move them apart.
