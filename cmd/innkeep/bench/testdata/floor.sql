-- A durable turn that understands nothing and searches nothing. One commit keeps the guest's line.
-- A second reads the state and the recent lines, and keeps a reply and the next state.
\set chat random(1, 1000)
INSERT INTO floor.lines (chat, text) VALUES (:chat, 'Two of us would like 3 nights in Valencia from 8 March');
BEGIN;
SELECT state, version FROM floor.chats WHERE id = :chat FOR UPDATE;
SELECT text FROM floor.lines WHERE chat = :chat ORDER BY id DESC LIMIT 40;
INSERT INTO floor.lines (chat, text) VALUES (:chat, rpad('', 440, 'A villa is free. '));
UPDATE floor.chats SET state = jsonb_build_object('turns', version), version = version + 1 WHERE id = :chat;
COMMIT;
