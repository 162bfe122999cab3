BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
CREATE TABLE class_codes (
	code TEXT NOT NULL, 
	class_id TEXT NOT NULL, 
	PRIMARY KEY (code), 
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "class_codes" VALUES('J2XM27','bb5ef5508d0af39b9015aea4');
INSERT INTO "class_codes" VALUES('7JN8FV','bb5ef5508d0af39b9015aea4');
CREATE TABLE classes (
	id TEXT NOT NULL, 
	host_hash TEXT NOT NULL, 
	document TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	updated BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "classes" VALUES('bb5ef5508d0af39b9015aea4','ca797b92ffce98b4f1310446f93ed1f9464706d4f0ca7637a6dc053e406c8148','{"id":"bb5ef5508d0af39b9015aea4","code":"J2XM27","teacher":"0b7320ba95dcd313d6661f3e544c739dfcd4a7b0c18cefce411b404e50b2daf9","host":"ca797b92ffce98b4f1310446f93ed1f9464706d4f0ca7637a6dc053e406c8148","plan":{"game":"dice","options":{"turns":1},"edition":null,"hints":true,"table_size":2,"bot":"random"},"created":1798233572,"updated":1798233573,"version":13,"scoring":"standings","mixes":true,"activity":"tables","is_paused":false,"resumed":0,"round":2,"round_plan":{"game":"dice","options":{"turns":1},"edition":null,"hints":true,"table_size":2,"bot":"random"},"last_id":19,"devices":[{"id":1,"number":1,"key":"12d9d5bf7621342af98c64f9b8be7be212f680a6b61b4da822226cdf41f6427e","own_keys":{}},{"id":4,"number":2,"key":"0dbfb477c67ad49ab0221c321f970c226387024eb86a3e6628bd2c97abd5a234","own_keys":{}}],"pupils":[{"id":2,"name":"Zoé","avatar":"cat","device":1,"is_out":false,"is_removed":false,"came_from":null},{"id":3,"name":null,"avatar":"dog","device":4,"is_out":false,"is_removed":false,"came_from":1},{"id":5,"name":"Léo","avatar":"rabbit","device":4,"is_out":false,"is_removed":false,"came_from":null},{"id":6,"name":"Léo","avatar":"panda","device":1,"is_out":false,"is_removed":true,"came_from":4},{"id":13,"name":"Ali","avatar":null,"device":null,"is_out":false,"is_removed":false,"came_from":null}],"games":[{"id":7,"round":1,"plan":{"game":"dice","options":{"turns":1,"scoring":"free"},"edition":null,"hints":true,"table_size":2,"bot":"random"},"pupils":[3,2],"table":"0b11e15820b66cf5fa82a379","result":{"scores":[3,1],"winners":[0],"bots":[null,null],"roles":[]},"animals":["dog","cat"],"counts":false},{"id":8,"round":1,"plan":{"game":"dice","options":{"turns":1,"scoring":"free"},"edition":null,"hints":true,"table_size":2,"bot":"random"},"pupils":[6,5],"table":"f3d584285229dd248683c122","result":{"scores":[2,1],"winners":[0],"bots":[null,null],"roles":[]},"animals":["panda","rabbit"],"counts":true},{"id":10,"round":2,"plan":{"game":"dice","options":{"turns":1,"scoring":"free"},"edition":null,"hints":true,"table_size":2,"bot":"random"},"pupils":[5,3],"table":"15b9985a71a7eded03dc7af2","result":null,"animals":["rabbit","dog"],"counts":true},{"id":11,"round":2,"plan":{"game":"dice","options":{"turns":1,"scoring":"free"},"edition":null,"hints":true,"table_size":2,"bot":"random"},"pupils":[2,6],"table":"6c6e9d65460e4afe20e640c3","result":null,"animals":["cat","panda"],"counts":true},{"id":14,"round":2,"plan":{"game":"dice","options":{"turns":1,"scoring":"free"},"edition":null,"hints":true,"table_size":2,"bot":"random"},"pupils":[2,13],"table":null,"result":{"scores":[4,5],"winners":[1],"bots":[null,null],"roles":[]},"animals":[],"counts":true}],"return_codes":[{"code":"7JN8FV","pupil":5,"until":1798234473}],"tallies":{},"series":{"die":17},"steps":[{"id":12,"what":"round","pupil":null,"before":{"id":"bb5ef5508d0af39b9015aea4","code":"J2XM27","teacher":"0b7320ba95dcd313d6661f3e544c739dfcd4a7b0c18cefce411b404e50b2daf9","host":"ca797b92ffce98b4f1310446f93ed1f9464706d4f0ca7637a6dc053e406c8148","plan":{"game":"dice","options":{"turns":1},"edition":null,"hints":true,"table_size":2,"bot":"random"},"created":1798233572,"updated":1798233573,"version":7,"scoring":"standings","mixes":true,"activity":"tables","is_paused":false,"resumed":0,"round":1,"round_plan":{"game":"dice","options":{"turns":1},"edition":null,"hints":true,"table_size":2,"bot":"random"},"last_id":9,"devices":[],"pupils":[{"id":3,"name":null,"avatar":"dog","device":1,"is_out":false,"is_removed":false,"came_from":null},{"id":6,"name":"Léo","avatar":"panda","device":4,"is_out":false,"is_removed":false,"came_from":null}],"games":[],"return_codes":[],"tallies":{},"series":{},"steps":[]},"after":{"id":"bb5ef5508d0af39b9015aea4","code":"J2XM27","teacher":"0b7320ba95dcd313d6661f3e544c739dfcd4a7b0c18cefce411b404e50b2daf9","host":"ca797b92ffce98b4f1310446f93ed1f9464706d4f0ca7637a6dc053e406c8148","plan":{"game":"dice","options":{"turns":1},"edition":null,"hints":true,"table_size":2,"bot":"random"},"created":1798233572,"updated":1798233573,"version":7,"scoring":"standings","mixes":true,"activity":"tables","is_paused":false,"resumed":0,"round":2,"round_plan":{"game":"dice","options":{"turns":1},"edition":null,"hints":true,"table_size":2,"bot":"random"},"last_id":11,"devices":[],"pupils":[{"id":3,"name":null,"avatar":"dog","device":4,"is_out":false,"is_removed":false,"came_from":1},{"id":6,"name":"Léo","avatar":"panda","device":1,"is_out":false,"is_removed":false,"came_from":4}],"games":[{"id":10,"round":2,"plan":{"game":"dice","options":{"turns":1,"scoring":"free"},"edition":null,"hints":true,"table_size":2,"bot":"random"},"pupils":[5,3],"table":"15b9985a71a7eded03dc7af2","result":null,"animals":["rabbit","dog"],"counts":true},{"id":11,"round":2,"plan":{"game":"dice","options":{"turns":1,"scoring":"free"},"edition":null,"hints":true,"table_size":2,"bot":"random"},"pupils":[2,6],"table":"6c6e9d65460e4afe20e640c3","result":null,"animals":["cat","panda"],"counts":true}],"return_codes":[],"tallies":{},"series":{},"steps":[]}},{"id":15,"what":"result","pupil":null,"before":{"id":"bb5ef5508d0af39b9015aea4","code":"J2XM27","teacher":"0b7320ba95dcd313d6661f3e544c739dfcd4a7b0c18cefce411b404e50b2daf9","host":"ca797b92ffce98b4f1310446f93ed1f9464706d4f0ca7637a6dc053e406c8148","plan":{"game":"dice","options":{"turns":1},"edition":null,"hints":true,"table_size":2,"bot":"random"},"created":1798233572,"updated":1798233573,"version":8,"scoring":"standings","mixes":true,"activity":"tables","is_paused":false,"resumed":0,"round":2,"round_plan":{"game":"dice","options":{"turns":1},"edition":null,"hints":true,"table_size":2,"bot":"random"},"last_id":12,"devices":[],"pupils":[],"games":[],"return_codes":[],"tallies":{},"series":{},"steps":[]},"after":{"id":"bb5ef5508d0af39b9015aea4","code":"J2XM27","teacher":"0b7320ba95dcd313d6661f3e544c739dfcd4a7b0c18cefce411b404e50b2daf9","host":"ca797b92ffce98b4f1310446f93ed1f9464706d4f0ca7637a6dc053e406c8148","plan":{"game":"dice","options":{"turns":1},"edition":null,"hints":true,"table_size":2,"bot":"random"},"created":1798233572,"updated":1798233573,"version":8,"scoring":"standings","mixes":true,"activity":"tables","is_paused":false,"resumed":0,"round":2,"round_plan":{"game":"dice","options":{"turns":1},"edition":null,"hints":true,"table_size":2,"bot":"random"},"last_id":14,"devices":[],"pupils":[{"id":13,"name":"Ali","avatar":null,"device":null,"is_out":false,"is_removed":false,"came_from":null}],"games":[{"id":14,"round":2,"plan":{"game":"dice","options":{"turns":1,"scoring":"free"},"edition":null,"hints":true,"table_size":2,"bot":"random"},"pupils":[2,13],"table":null,"result":{"scores":[4,5],"winners":[1],"bots":[null,null],"roles":[]},"animals":[],"counts":true}],"return_codes":[],"tallies":{},"series":{},"steps":[]}},{"id":16,"what":"result","pupil":null,"before":{"id":"bb5ef5508d0af39b9015aea4","code":"J2XM27","teacher":"0b7320ba95dcd313d6661f3e544c739dfcd4a7b0c18cefce411b404e50b2daf9","host":"ca797b92ffce98b4f1310446f93ed1f9464706d4f0ca7637a6dc053e406c8148","plan":{"game":"dice","options":{"turns":1},"edition":null,"hints":true,"table_size":2,"bot":"random"},"created":1798233572,"updated":1798233573,"version":9,"scoring":"standings","mixes":true,"activity":"tables","is_paused":false,"resumed":0,"round":2,"round_plan":{"game":"dice","options":{"turns":1},"edition":null,"hints":true,"table_size":2,"bot":"random"},"last_id":15,"devices":[],"pupils":[],"games":[{"id":7,"round":1,"plan":{"game":"dice","options":{"turns":1,"scoring":"free"},"edition":null,"hints":true,"table_size":2,"bot":"random"},"pupils":[3,2],"table":"0b11e15820b66cf5fa82a379","result":{"scores":[3,1],"winners":[0],"bots":[null,null],"roles":[]},"animals":["dog","cat"],"counts":true}],"return_codes":[],"tallies":{},"series":{},"steps":[]},"after":{"id":"bb5ef5508d0af39b9015aea4","code":"J2XM27","teacher":"0b7320ba95dcd313d6661f3e544c739dfcd4a7b0c18cefce411b404e50b2daf9","host":"ca797b92ffce98b4f1310446f93ed1f9464706d4f0ca7637a6dc053e406c8148","plan":{"game":"dice","options":{"turns":1},"edition":null,"hints":true,"table_size":2,"bot":"random"},"created":1798233572,"updated":1798233573,"version":9,"scoring":"standings","mixes":true,"activity":"tables","is_paused":false,"resumed":0,"round":2,"round_plan":{"game":"dice","options":{"turns":1},"edition":null,"hints":true,"table_size":2,"bot":"random"},"last_id":15,"devices":[],"pupils":[],"games":[{"id":7,"round":1,"plan":{"game":"dice","options":{"turns":1,"scoring":"free"},"edition":null,"hints":true,"table_size":2,"bot":"random"},"pupils":[3,2],"table":"0b11e15820b66cf5fa82a379","result":{"scores":[3,1],"winners":[0],"bots":[null,null],"roles":[]},"animals":["dog","cat"],"counts":false}],"return_codes":[],"tallies":{},"series":{},"steps":[]}},{"id":18,"what":"tallies","pupil":null,"before":{"id":"bb5ef5508d0af39b9015aea4","code":"J2XM27","teacher":"0b7320ba95dcd313d6661f3e544c739dfcd4a7b0c18cefce411b404e50b2daf9","host":"ca797b92ffce98b4f1310446f93ed1f9464706d4f0ca7637a6dc053e406c8148","plan":{"game":"dice","options":{"turns":1},"edition":null,"hints":true,"table_size":2,"bot":"random"},"created":1798233572,"updated":1798233573,"version":10,"scoring":"standings","mixes":true,"activity":"tables","is_paused":false,"resumed":0,"round":2,"round_plan":{"game":"dice","options":{"turns":1},"edition":null,"hints":true,"table_size":2,"bot":"random"},"last_id":16,"devices":[],"pupils":[],"games":[],"return_codes":[],"tallies":{"die":{"1":{"belle":3}}},"series":{},"steps":[]},"after":{"id":"bb5ef5508d0af39b9015aea4","code":"J2XM27","teacher":"0b7320ba95dcd313d6661f3e544c739dfcd4a7b0c18cefce411b404e50b2daf9","host":"ca797b92ffce98b4f1310446f93ed1f9464706d4f0ca7637a6dc053e406c8148","plan":{"game":"dice","options":{"turns":1},"edition":null,"hints":true,"table_size":2,"bot":"random"},"created":1798233572,"updated":1798233573,"version":10,"scoring":"standings","mixes":true,"activity":"tables","is_paused":false,"resumed":0,"round":2,"round_plan":{"game":"dice","options":{"turns":1},"edition":null,"hints":true,"table_size":2,"bot":"random"},"last_id":17,"devices":[],"pupils":[],"games":[],"return_codes":[],"tallies":{},"series":{"die":17},"steps":[]}},{"id":19,"what":"removal","pupil":6,"before":{"id":"bb5ef5508d0af39b9015aea4","code":"J2XM27","teacher":"0b7320ba95dcd313d6661f3e544c739dfcd4a7b0c18cefce411b404e50b2daf9","host":"ca797b92ffce98b4f1310446f93ed1f9464706d4f0ca7637a6dc053e406c8148","plan":{"game":"dice","options":{"turns":1},"edition":null,"hints":true,"table_size":2,"bot":"random"},"created":1798233572,"updated":1798233573,"version":11,"scoring":"standings","mixes":true,"activity":"tables","is_paused":false,"resumed":0,"round":2,"round_plan":{"game":"dice","options":{"turns":1},"edition":null,"hints":true,"table_size":2,"bot":"random"},"last_id":18,"devices":[],"pupils":[{"id":6,"name":"Léo","avatar":"panda","device":1,"is_out":false,"is_removed":false,"came_from":4}],"games":[],"return_codes":[],"tallies":{},"series":{},"steps":[]},"after":{"id":"bb5ef5508d0af39b9015aea4","code":"J2XM27","teacher":"0b7320ba95dcd313d6661f3e544c739dfcd4a7b0c18cefce411b404e50b2daf9","host":"ca797b92ffce98b4f1310446f93ed1f9464706d4f0ca7637a6dc053e406c8148","plan":{"game":"dice","options":{"turns":1},"edition":null,"hints":true,"table_size":2,"bot":"random"},"created":1798233572,"updated":1798233573,"version":11,"scoring":"standings","mixes":true,"activity":"tables","is_paused":false,"resumed":0,"round":2,"round_plan":{"game":"dice","options":{"turns":1},"edition":null,"hints":true,"table_size":2,"bot":"random"},"last_id":18,"devices":[],"pupils":[{"id":6,"name":"Léo","avatar":"panda","device":1,"is_out":false,"is_removed":true,"came_from":4}],"games":[],"return_codes":[],"tallies":{},"series":{},"steps":[]}}]}',13,1798233573);
CREATE TABLE clock_spans (
	number INTEGER NOT NULL, 
	first BIGINT NOT NULL, 
	last BIGINT NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "clock_spans" VALUES(1,1798233571,1798233571);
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
	version TEXT, artist TEXT, 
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
	updated BIGINT NOT NULL, families TEXT DEFAULT '{}' NOT NULL, shelf TEXT DEFAULT '[]' NOT NULL, drawings TEXT DEFAULT '{}' NOT NULL, identity TEXT DEFAULT '' NOT NULL, story TEXT DEFAULT '' NOT NULL, paper_rules TEXT DEFAULT '' NOT NULL, exported TEXT DEFAULT '' NOT NULL, labels TEXT DEFAULT '{}' NOT NULL, sounds TEXT DEFAULT '{}' NOT NULL, received TEXT DEFAULT '[]' NOT NULL, 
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
INSERT INTO "moves" VALUES('0b11e15820b66cf5fa82a379',0,'enchant cinderella
roll aurora aurora belle cinderella snow');
INSERT INTO "moves" VALUES('0b11e15820b66cf5fa82a379',2,'score aurora');
INSERT INTO "moves" VALUES('0b11e15820b66cf5fa82a379',3,'enchant cinderella
roll ariel belle jasmine jasmine snow');
INSERT INTO "moves" VALUES('0b11e15820b66cf5fa82a379',5,'keep ariel
roll cinderella jasmine snow snow');
INSERT INTO "moves" VALUES('0b11e15820b66cf5fa82a379',7,'keep ariel jasmine snow
roll ariel ariel');
INSERT INTO "moves" VALUES('0b11e15820b66cf5fa82a379',9,'score snow');
INSERT INTO "moves" VALUES('15b9985a71a7eded03dc7af2',0,'enchant cinderella
roll ariel ariel aurora cinderella jasmine');
INSERT INTO "moves" VALUES('f3d584285229dd248683c122',0,'enchant cinderella
roll ariel aurora cinderella jasmine snow');
INSERT INTO "moves" VALUES('f3d584285229dd248683c122',2,'keep cinderella jasmine snow
roll cinderella jasmine');
INSERT INTO "moves" VALUES('f3d584285229dd248683c122',4,'keep cinderella
roll aurora aurora cinderella jasmine');
INSERT INTO "moves" VALUES('f3d584285229dd248683c122',6,'score belle');
INSERT INTO "moves" VALUES('f3d584285229dd248683c122',7,'enchant jasmine
roll ariel belle cinderella snow snow');
INSERT INTO "moves" VALUES('f3d584285229dd248683c122',9,'keep belle cinderella snow snow
roll snow');
INSERT INTO "moves" VALUES('f3d584285229dd248683c122',11,'keep snow
roll ariel aurora belle snow');
INSERT INTO "moves" VALUES('f3d584285229dd248683c122',13,'score belle');
CREATE TABLE owner_keys (
	hash TEXT NOT NULL, 
	created BIGINT NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "owner_keys" VALUES('fc18b412400b57b3fdf1a08f835667938c362705f5ae352eb66b00ae9a06699f',1798233571);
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
INSERT INTO "tables" VALUES('0b11e15820b66cf5fa82a379','9VF7RK','dice',1,'{"turns": 1, "scoring": "free"}','[{"name": null, "avatar": "dog", "colour": null, "bot": null, "token_hash": "bbfcdc4dfab194005c24652e9e2661ba17c7d6395f2df0802be39c261b07cf8a", "spare_hash": null}, {"name": "Zoé", "avatar": "cat", "colour": null, "bot": null, "token_hash": "64b332267a86c955a39d8ad706e289b880dd970e20ae020cab02a12dbc4442d7", "spare_hash": null}]','ca797b92ffce98b4f1310446f93ed1f9464706d4f0ca7637a6dc053e406c8148',1,NULL,NULL,1798233572,1798233572,6,10,'nobody',NULL);
INSERT INTO "tables" VALUES('f3d584285229dd248683c122','P8HR52','dice',1,'{"turns": 1, "scoring": "free"}','[{"name": "Léo 2", "avatar": "panda", "colour": null, "bot": null, "token_hash": "8f562367028c7dbd977c5939526f1f04b480814b12a6cf536fb9cc230febd9e2", "spare_hash": null}, {"name": "Léo 1", "avatar": "rabbit", "colour": null, "bot": null, "token_hash": "2bd5eb099106cbc26b726aad9efc2cc87d7dc5c19e328a191b684c3dfd711f0b", "spare_hash": null}]','ca797b92ffce98b4f1310446f93ed1f9464706d4f0ca7637a6dc053e406c8148',1,NULL,NULL,1798233572,1798233573,8,14,'nobody',NULL);
INSERT INTO "tables" VALUES('15b9985a71a7eded03dc7af2','KM2F57','dice',1,'{"turns": 1, "scoring": "free"}','[{"name": "Léo 1", "avatar": "rabbit", "colour": null, "bot": null, "token_hash": "2bd5eb099106cbc26b726aad9efc2cc87d7dc5c19e328a191b684c3dfd711f0b", "spare_hash": null}, {"name": null, "avatar": "dog", "colour": null, "bot": null, "token_hash": "e414270f8a87479731fce71ebed65eeaf48e9ae622617f0c52f476c7e45d1d7d", "spare_hash": null}]','ca797b92ffce98b4f1310446f93ed1f9464706d4f0ca7637a6dc053e406c8148',1,NULL,NULL,1798233573,1798233573,1,2,'person',NULL);
INSERT INTO "tables" VALUES('6c6e9d65460e4afe20e640c3','K7N2H5','dice',1,'{"turns": 1, "scoring": "free"}','[{"name": "Zoé", "avatar": "cat", "colour": null, "bot": null, "token_hash": "64b332267a86c955a39d8ad706e289b880dd970e20ae020cab02a12dbc4442d7", "spare_hash": null}, {"name": null, "avatar": "panda", "colour": null, "bot": "random", "token_hash": null, "spare_hash": null}]','ca797b92ffce98b4f1310446f93ed1f9464706d4f0ca7637a6dc053e406c8148',1,NULL,NULL,1798233573,1798233573,1,0,'person',NULL);
CREATE TABLE workshop_switches (
	name TEXT NOT NULL, 
	PRIMARY KEY (name)
);
CREATE INDEX tables_waiting_for_a_bot ON tables (updated) WHERE waits_for = 'bot';
CREATE INDEX tables_by_rematch ON tables (rematch);
CREATE INDEX ix_class_codes_class_id ON class_codes (class_id);
COMMIT;
