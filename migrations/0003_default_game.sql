-- The games that the host has started or played, the latest with the highest turn. It only picks the default game, and
-- is no part of any game's record.
CREATE TABLE gamelog_started (
  turn    INTEGER PRIMARY KEY,
  game_id INTEGER NOT NULL UNIQUE
);

-- At most one row: the game of the command line's last move, which a plain undo must not mistake for another.
CREATE TABLE gamelog_typed_in (
  game_id INTEGER PRIMARY KEY
);

-- Earlier games count from their last number or stroke, or else from their creation, unless they were read from a
-- file or prepared ahead. A score may be a late correction, so it only starts a match that was prepared.
INSERT INTO gamelog_started (turn, game_id)
SELECT max(id), game_id FROM events
WHERE type IN ('number_drawn', 'stroke_played')
   OR type = 'hole_scored' AND game_id IN (
        SELECT game_id FROM events WHERE CASE WHEN seq = 1 AND json_valid(data) THEN json_extract(data, '$.ahead') END)
   OR CASE WHEN seq = 1 AND json_valid(data)
           THEN json_extract(data, '$.digest') IS NULL AND json_extract(data, '$.ahead') IS NOT 1 END
GROUP BY game_id;

-- The views `scores` and `totals` ask for each row whether its match was shortened.
CREATE INDEX gamelog_events_shortening ON events (game_id, seq) WHERE type = 'match_shortened';
