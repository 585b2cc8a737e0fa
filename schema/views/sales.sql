-- One row for each card that a game charged for, and did not take back.
CREATE VIEW sales AS
SELECT game_id, card, player, seller, paid_cents
FROM (
  -- Beside max(), SQLite takes the other columns from the row that has the maximum.
  SELECT
    event.game_id,
    coalesce(json_extract(sold.value, '$.card'), json_extract(event.data, '$.card')) AS card,
    max(event.seq),
    event.player,
    json_extract(event.data, '$.seller') AS seller,
    json_extract(sold.value, '$.paid_cents') AS paid_cents
  FROM named_events AS event
  LEFT JOIN json_each(event.data, '$.cards') AS sold
  WHERE event.type IN ('sale_recorded', 'card_returned')
  GROUP BY event.game_id, card) AS sale
WHERE paid_cents IS NOT NULL
  AND game_id NOT IN (SELECT game_id FROM live_events WHERE type = 'game_voided')
