-- The cards in play: a card is, if the last thing that happened to it was to be assigned.
CREATE VIEW cards AS
SELECT game_id, card, player, json_extract(data, '$.grid') AS grid, json_extract(data, '$.late') AS late
FROM (
  -- Beside max(), SQLite takes the other columns from the row that has the maximum.
  SELECT game_id, json_extract(data, '$.card') AS card, max(seq), type, player, data
  FROM named_events
  WHERE type IN ('card_assigned', 'card_returned')
    AND game_id NOT IN (SELECT game_id FROM live_events WHERE type = 'game_voided')
  GROUP BY game_id, card)
WHERE type = 'card_assigned'
