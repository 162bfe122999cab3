BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE class_codes (
	code TEXT NOT NULL, 
	class_id TEXT NOT NULL, 
	PRIMARY KEY (code), 
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "class_codes" VALUES('X8H2J9','63691fe283f47f7c0eedc4b8');
INSERT INTO "class_codes" VALUES('5J25C2','63691fe283f47f7c0eedc4b8');
CREATE TABLE classes (
	id TEXT NOT NULL, 
	host_hash TEXT NOT NULL, 
	document TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	updated BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "classes" VALUES('63691fe283f47f7c0eedc4b8','a7d9ce98eb72069e04540d9e166ba18679a78bebb5bf4c6b276464845a33083e','{"id":"63691fe283f47f7c0eedc4b8","code":"X8H2J9","teacher":"6976eae87db23d55d0bd81ea7b4b7ec6822062d68a1974ddae65377a831277d4","host":"a7d9ce98eb72069e04540d9e166ba18679a78bebb5bf4c6b276464845a33083e","plan":{"game":"dice","options":{"turns":1},"edition":null,"hints":true,"table_size":2,"bot":"random"},"created":1798197646,"updated":1798197647,"version":11,"scoring":"standings","activity":"tables","is_paused":true,"resumed":1798197647,"round":2,"last_id":10,"pupils":[{"id":1,"name":"Zoé","avatar":"cat","key":"6ab821b4da34e5b4eedf6a808942cb6e0634e572de5c9d283f844ddda3f2870f","device":1,"is_out":false},{"id":2,"name":null,"avatar":"dog","key":"393f0448784bbd697379a4dfc2877fa7ab142e2285fbcb65cb3d18ee8e61030e","device":1,"is_out":false},{"id":3,"name":"Léo","avatar":"rabbit","key":"851f7a24014209d10eacd6b13480d5223345058a05f9b221dade5fd652e64b5d","device":3,"is_out":false},{"id":4,"name":"Inès","avatar":"panda","key":"ca68dff0f853277d642d0a0d6771c18ac51f4a4f4492c3f894ec357497475b31","device":4,"is_out":true},{"id":9,"name":"Ali","avatar":null,"key":null,"device":null,"is_out":false}],"games":[{"id":5,"round":1,"plan":{"game":"dice","options":{"turns":1,"scoring":"free"},"edition":null,"hints":true,"table_size":2,"bot":"random"},"pupils":[1,2],"table":"525404841346d4a349fed7d4","result":{"scores":[3,3],"winners":[1],"bots":[null,null],"roles":[]}},{"id":6,"round":1,"plan":{"game":"dice","options":{"turns":1,"scoring":"free"},"edition":null,"hints":true,"table_size":2,"bot":"random"},"pupils":[4,3],"table":"c61ea083c76cff4979cd6f87","result":{"scores":[1,2],"winners":[1],"bots":[null,null],"roles":[]}},{"id":7,"round":2,"plan":{"game":"dice","options":{"turns":1,"scoring":"free"},"edition":null,"hints":true,"table_size":2,"bot":"random"},"pupils":[3,null],"table":"651201f12cf1a032c27e555f","result":null},{"id":8,"round":2,"plan":{"game":"dice","options":{"turns":1,"scoring":"free"},"edition":null,"hints":true,"table_size":2,"bot":"random"},"pupils":[2,1],"table":"993487809b6c6338d537ceaf","result":null},{"id":10,"round":2,"plan":{"game":"dice","options":{"turns":1,"scoring":"free"},"edition":null,"hints":true,"table_size":2,"bot":"random"},"pupils":[4,9],"table":null,"result":{"scores":[4,5],"winners":[1],"bots":[null,null],"roles":[]}}],"return_codes":[{"code":"5J25C2","pupil":3,"until":1798198547}],"tallies":{"die":{"1":{"belle":3}}}}',11,1798197647);
CREATE TABLE clock_spans (
	number INTEGER NOT NULL, 
	first BIGINT NOT NULL, 
	last BIGINT NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "clock_spans" VALUES(1,1798197645,1798197645);
CREATE TABLE edition_pictures (
	edition_id TEXT NOT NULL, 
	version TEXT NOT NULL, 
	picture BLOB NOT NULL, 
	PRIMARY KEY (edition_id, version), 
	FOREIGN KEY(edition_id) REFERENCES editions (id) ON DELETE CASCADE
);
CREATE TABLE "edition_pieces" (
	edition_id TEXT NOT NULL, 
	piece TEXT NOT NULL, 
	name TEXT, 
	power TEXT, 
	version TEXT, 
	PRIMARY KEY (edition_id, piece), 
	FOREIGN KEY(edition_id) REFERENCES editions (id) ON DELETE CASCADE
);
CREATE TABLE edition_visits (
	edition_id TEXT NOT NULL, 
	piece TEXT NOT NULL, 
	device TEXT NOT NULL, 
	until BIGINT NOT NULL, 
	PRIMARY KEY (edition_id, piece), 
	FOREIGN KEY(edition_id) REFERENCES editions (id) ON DELETE CASCADE
);
CREATE TABLE editions (
	id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	name TEXT NOT NULL, 
	credits TEXT NOT NULL, 
	options TEXT NOT NULL, 
	maker_hash TEXT, 
	editor_hash TEXT, 
	created BIGINT NOT NULL, 
	updated BIGINT NOT NULL, families TEXT DEFAULT '{}' NOT NULL, shelf TEXT DEFAULT '[]' NOT NULL, drawings TEXT DEFAULT '{}' NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE moves (
	table_id TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	lines TEXT NOT NULL, 
	PRIMARY KEY (table_id, seq), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('525404841346d4a349fed7d4',0,'enchant cinderella
roll belle belle snow snow snow');
INSERT INTO "moves" VALUES('525404841346d4a349fed7d4',2,'score snow');
INSERT INTO "moves" VALUES('525404841346d4a349fed7d4',3,'enchant cinderella
roll ariel aurora aurora jasmine jasmine');
INSERT INTO "moves" VALUES('525404841346d4a349fed7d4',5,'keep ariel
roll ariel ariel cinderella jasmine');
INSERT INTO "moves" VALUES('525404841346d4a349fed7d4',7,'keep ariel ariel jasmine
roll cinderella cinderella');
INSERT INTO "moves" VALUES('525404841346d4a349fed7d4',9,'score jasmine');
INSERT INTO "moves" VALUES('525404841346d4a349fed7d4',10,'enchant cinderella
roll aurora belle cinderella snow snow');
INSERT INTO "moves" VALUES('525404841346d4a349fed7d4',12,'enchant cinderella
roll belle cinderella jasmine jasmine snow');
INSERT INTO "moves" VALUES('525404841346d4a349fed7d4',14,'enchant belle
roll ariel aurora jasmine jasmine jasmine');
INSERT INTO "moves" VALUES('525404841346d4a349fed7d4',16,'enchant cinderella
roll ariel belle belle cinderella jasmine');
INSERT INTO "moves" VALUES('651201f12cf1a032c27e555f',0,'enchant cinderella
roll ariel belle jasmine jasmine snow');
INSERT INTO "moves" VALUES('c61ea083c76cff4979cd6f87',0,'enchant cinderella
roll aurora aurora belle belle cinderella');
INSERT INTO "moves" VALUES('c61ea083c76cff4979cd6f87',2,'keep belle belle
roll ariel cinderella jasmine');
INSERT INTO "moves" VALUES('c61ea083c76cff4979cd6f87',4,'keep ariel
roll ariel aurora jasmine jasmine');
INSERT INTO "moves" VALUES('c61ea083c76cff4979cd6f87',6,'score aurora');
INSERT INTO "moves" VALUES('c61ea083c76cff4979cd6f87',7,'enchant jasmine
roll ariel belle cinderella jasmine snow');
INSERT INTO "moves" VALUES('c61ea083c76cff4979cd6f87',9,'score ariel');
CREATE TABLE owner_keys (
	hash TEXT NOT NULL, 
	created BIGINT NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "owner_keys" VALUES('99ab29df3270e8310f1681390721f566ceddab429c0aedbab40a747ba75a3069',1798197645);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	code TEXT NOT NULL, 
	game TEXT NOT NULL, 
	rules INTEGER NOT NULL, 
	options TEXT NOT NULL, 
	seats TEXT NOT NULL, 
	host_hash TEXT NOT NULL, 
	hints BOOLEAN NOT NULL, 
	edition TEXT, 
	rematch TEXT, 
	created BIGINT NOT NULL, 
	updated BIGINT NOT NULL, 
	version INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	waits_for TEXT NOT NULL, spare_host_hash TEXT, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "tables" VALUES('525404841346d4a349fed7d4','K7P59R','dice',1,'{"turns": 1, "scoring": "free"}','[{"name": "Zoé", "avatar": "cat", "colour": null, "bot": null, "token_hash": "6ab821b4da34e5b4eedf6a808942cb6e0634e572de5c9d283f844ddda3f2870f", "spare_hash": null}, {"name": null, "avatar": "dog", "colour": null, "bot": null, "token_hash": "393f0448784bbd697379a4dfc2877fa7ab142e2285fbcb65cb3d18ee8e61030e", "spare_hash": null}]','a7d9ce98eb72069e04540d9e166ba18679a78bebb5bf4c6b276464845a33083e',1,NULL,NULL,1798197646,1798197646,10,18,'nobody',NULL);
INSERT INTO "tables" VALUES('c61ea083c76cff4979cd6f87','V75HC5','dice',1,'{"turns": 1, "scoring": "free"}','[{"name": "Inès", "avatar": "panda", "colour": null, "bot": null, "token_hash": "ca68dff0f853277d642d0a0d6771c18ac51f4a4f4492c3f894ec357497475b31", "spare_hash": null}, {"name": "Léo", "avatar": "rabbit", "colour": null, "bot": null, "token_hash": "851f7a24014209d10eacd6b13480d5223345058a05f9b221dade5fd652e64b5d", "spare_hash": null}]','a7d9ce98eb72069e04540d9e166ba18679a78bebb5bf4c6b276464845a33083e',1,NULL,NULL,1798197646,1798197646,6,10,'nobody',NULL);
INSERT INTO "tables" VALUES('651201f12cf1a032c27e555f','TX5MT5','dice',1,'{"turns": 1, "scoring": "free"}','[{"name": "Léo", "avatar": "rabbit", "colour": null, "bot": null, "token_hash": "851f7a24014209d10eacd6b13480d5223345058a05f9b221dade5fd652e64b5d", "spare_hash": null}, {"name": null, "avatar": null, "colour": null, "bot": "random", "token_hash": null, "spare_hash": null}]','a7d9ce98eb72069e04540d9e166ba18679a78bebb5bf4c6b276464845a33083e',1,NULL,NULL,1798197646,1798197646,1,2,'person',NULL);
INSERT INTO "tables" VALUES('993487809b6c6338d537ceaf','8HR7V9','dice',1,'{"turns": 1, "scoring": "free"}','[{"name": null, "avatar": "dog", "colour": null, "bot": null, "token_hash": "393f0448784bbd697379a4dfc2877fa7ab142e2285fbcb65cb3d18ee8e61030e", "spare_hash": null}, {"name": "Zoé", "avatar": "cat", "colour": null, "bot": null, "token_hash": "6ab821b4da34e5b4eedf6a808942cb6e0634e572de5c9d283f844ddda3f2870f", "spare_hash": null}]','a7d9ce98eb72069e04540d9e166ba18679a78bebb5bf4c6b276464845a33083e',1,NULL,NULL,1798197646,1798197646,0,0,'person',NULL);
CREATE TABLE workshop_switches (
	name TEXT NOT NULL, 
	PRIMARY KEY (name)
);
CREATE INDEX tables_waiting_for_a_bot ON tables (updated) WHERE waits_for = 'bot';
CREATE INDEX tables_by_rematch ON tables (rematch);
CREATE INDEX ix_class_codes_class_id ON class_codes (class_id);
COMMIT;
