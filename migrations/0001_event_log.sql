-- Everything that ever happened in every game. All else is worked out from this table.
CREATE TABLE events (
  id          INTEGER PRIMARY KEY, -- the order of writing, across games
  game_id     INTEGER NOT NULL,
  seq         INTEGER NOT NULL,    -- from 1 in its game, without gaps
  move        INTEGER NOT NULL,    -- from 1; the events of one action share it
  type        TEXT NOT NULL,
  version     INTEGER NOT NULL,    -- of this type's fields
  data        TEXT NOT NULL,       -- a JSON object
  recorded_at TEXT NOT NULL,       -- UTC, ISO 8601
  UNIQUE (game_id, seq)
);

-- These serve the views. A draw or a stroke is in none of them, so it pays for none.
-- json_valid keeps one damaged event from spoiling queries about the others.
CREATE INDEX events_undoing ON events (game_id, json_extract(data, '$.move'))
  WHERE type = 'move_undone' AND json_valid(data);
CREATE INDEX events_naming ON events (game_id, json_extract(data, '$.player'), seq)
  WHERE type IN ('player_joined', 'player_renamed') AND json_valid(data);
CREATE INDEX events_closing ON events (game_id, seq)
  WHERE type IN ('game_finished', 'game_ended', 'game_reopened');

-- How a game is found, and what must be unique about it. `verify` holds it against the game's first event.
CREATE TABLE game_index (
  id          INTEGER PRIMARY KEY,
  uuid        TEXT NOT NULL UNIQUE,
  folded_name TEXT UNIQUE,         -- case-folded, as names are compared
  rules       TEXT NOT NULL
);

-- Apart from the log, so that reading a running game does not show the numbers to come.
CREATE TABLE game_secrets (
  game_id INTEGER PRIMARY KEY,
  secret  TEXT NOT NULL
);

-- What --key remembers: which command was given, and which moves answered it.
CREATE TABLE move_keys (
  key          TEXT PRIMARY KEY,
  command_hash TEXT NOT NULL,
  game_id      INTEGER NOT NULL,
  first_move   INTEGER NOT NULL,
  last_move    INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX move_keys_by_game ON move_keys (game_id, first_move);

-- The tokens in links to the server. They are no part of a game's record, and can be replaced.
CREATE TABLE access_tokens (
  game_id INTEGER NOT NULL,        -- 0 for the host's token
  role    TEXT NOT NULL,
  token   TEXT NOT NULL,
  PRIMARY KEY (game_id, role)
) WITHOUT ROWID;

CREATE TRIGGER events_refuse_update BEFORE UPDATE ON events
BEGIN
  SELECT RAISE(ABORT, 'events are append-only; use gamelog undo');
END;

CREATE TRIGGER events_refuse_delete BEFORE DELETE ON events
BEGIN
  SELECT RAISE(ABORT, 'events are append-only; use gamelog undo');
END;

-- REPLACE deletes the row in its way without firing the trigger above.
CREATE TRIGGER events_refuse_replace BEFORE INSERT ON events
WHEN EXISTS (SELECT 1 FROM events WHERE id = NEW.id)
  OR EXISTS (SELECT 1 FROM events WHERE game_id = NEW.game_id AND seq = NEW.seq)
BEGIN
  SELECT RAISE(ABORT, 'events are append-only; use gamelog undo');
END;
