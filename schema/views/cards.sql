-- The cards in play: a card is, unless the last thing that happened to it was to be returned.
CREATE VIEW cards AS
SELECT game_id, card, player, json_extract(assigned, '$.grid') AS grid, json_extract(assigned, '$.late') AS late,
  type = 'card_disqualified' AS disqualified
FROM (
  -- Beside max(), SQLite takes the other columns from the row that has the maximum.
  SELECT game_id, json_extract(data, '$.card') AS card, max(seq), type, player,
    CASE type WHEN 'card_assigned' THEN data WHEN 'card_disqualified' THEN (
      SELECT data FROM live_events WHERE game_id = event.game_id AND type = 'card_assigned'
      AND json_extract(data, '$.card') = json_extract(event.data, '$.card') ORDER BY seq DESC LIMIT 1) END AS assigned
  FROM named_events AS event
  WHERE type IN ('card_assigned', 'card_returned', 'card_disqualified')
    AND game_id NOT IN (SELECT game_id FROM live_events WHERE type = 'game_voided')
  GROUP BY game_id, card)
WHERE type <> 'card_returned'
