BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE edition_pieces (
	edition_id TEXT NOT NULL,
	piece TEXT NOT NULL,
	name TEXT,
	power TEXT,
	version TEXT,
	picture BLOB,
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
	updated BIGINT NOT NULL,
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
INSERT INTO "moves" VALUES('3bf54ae2f42406a4d9b22056',0,'enchant cinderella
roll ariel ariel ariel cinderella snow');
INSERT INTO "moves" VALUES('3bf54ae2f42406a4d9b22056',2,'keep cinderella snow
roll cinderella cinderella snow');
INSERT INTO "moves" VALUES('3bf54ae2f42406a4d9b22056',4,'keep cinderella
roll ariel jasmine jasmine jasmine');
INSERT INTO "moves" VALUES('3bf54ae2f42406a4d9b22056',6,'score belle');
INSERT INTO "moves" VALUES('3bf54ae2f42406a4d9b22056',7,'enchant aurora
roll belle belle cinderella cinderella snow');
INSERT INTO "moves" VALUES('3bf54ae2f42406a4d9b22056',9,'keep belle belle
roll ariel cinderella jasmine');
INSERT INTO "moves" VALUES('3bf54ae2f42406a4d9b22056',11,'keep belle belle
roll aurora belle jasmine');
INSERT INTO "moves" VALUES('3bf54ae2f42406a4d9b22056',13,'score belle');
INSERT INTO "moves" VALUES('620c0cff7dab8599e34cb84a',0,'enchant aurora
roll ariel aurora belle cinderella jasmine');
INSERT INTO "moves" VALUES('620c0cff7dab8599e34cb84a',2,'keep ariel aurora
roll ariel cinderella snow');
INSERT INTO "moves" VALUES('620c0cff7dab8599e34cb84a',4,'score ariel');
INSERT INTO "moves" VALUES('620c0cff7dab8599e34cb84a',5,'enchant cinderella
roll aurora cinderella jasmine jasmine snow');
INSERT INTO "moves" VALUES('fd29ea15eb3decc55c9974f8',0,'deal S3
deal S4
deal A2
deal S2
deal A1
deal A3
deal S2
deal S1
deal M1
deal M3
flip A1
draw S2');
INSERT INTO "moves" VALUES('fd29ea15eb3decc55c9974f8',12,'play A2
draw M1');
INSERT INTO "moves" VALUES('fd29ea15eb3decc55c9974f8',14,'play M3
draw A1');
INSERT INTO "moves" VALUES('fd29ea15eb3decc55c9974f8',16,'play S3
draw M1');
INSERT INTO "moves" VALUES('fd29ea15eb3decc55c9974f8',18,'play A3
draw M4');
INSERT INTO "moves" VALUES('fd29ea15eb3decc55c9974f8',20,'play M4
draw A4');
INSERT INTO "moves" VALUES('fd29ea15eb3decc55c9974f8',22,'play M1
draw S2');
INSERT INTO "moves" VALUES('fd29ea15eb3decc55c9974f8',24,'play S4
draw M2');
INSERT INTO "moves" VALUES('fd29ea15eb3decc55c9974f8',26,'play A4
draw S3');
INSERT INTO "moves" VALUES('fd29ea15eb3decc55c9974f8',28,'play A1
draw S2');
CREATE TABLE owner_keys (
	hash TEXT NOT NULL,
	created BIGINT NOT NULL,
	PRIMARY KEY (hash)
);
INSERT INTO "owner_keys" VALUES('268c390977d6037b057cb39de63e23cf926b91d7fcbe873938751932be4a3d41',1798166458);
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
	waits_for TEXT NOT NULL,
	PRIMARY KEY (id),
	UNIQUE (code)
);
INSERT INTO "tables" VALUES('3bf54ae2f42406a4d9b22056','X7VH8V','dice',1,'{"turns":1,"scoring":"free"}','[{"name":"Zoé","avatar":"frog","colour":"red","bot":null,"token_hash":"baf6481406aae8ba52bc9fa961fac9ebbc2e6981b0b6a4049db575c303a96f46"},{"name":null,"avatar":null,"colour":null,"bot":"easy","token_hash":null}]','7213007c73e1ca61edaf3059cc61a09f83af13103cc9d2bf622e57ac26ba791c',0,NULL,'620c0cff7dab8599e34cb84a',1798166460,1798166460,9,14,'nobody');
INSERT INTO "tables" VALUES('620c0cff7dab8599e34cb84a','9MR9KP','dice',1,'{"turns":1,"scoring":"free"}','[{"name":null,"avatar":null,"colour":null,"bot":"easy","token_hash":null},{"name":"Zoé","avatar":"frog","colour":"red","bot":null,"token_hash":"baf6481406aae8ba52bc9fa961fac9ebbc2e6981b0b6a4049db575c303a96f46"}]','7213007c73e1ca61edaf3059cc61a09f83af13103cc9d2bf622e57ac26ba791c',0,NULL,NULL,1798166460,1798166460,4,7,'person');
INSERT INTO "tables" VALUES('fd29ea15eb3decc55c9974f8','2KC957','hunt',1,'{"hunters":false,"capture":"forced","score":"points","copies":[7,5,3,1]}','[{"name":"Léo","avatar":null,"colour":null,"bot":null,"token_hash":"cf58588f92e1ef7c57f7dd68346e3d1cd8c3a01046ab52634299b5e7681a736f"},{"name":"Maïa","avatar":null,"colour":null,"bot":null,"token_hash":"4d960506b983cb53074507997447f715d06f22fc5f7366614559c3c8c573cd57"}]','74044ac428cdd86664573ff640a494c8bb303d4865330a1f538c4fe8aff808f4',1,NULL,NULL,1798166460,1798166460,9,30,'person');
CREATE TABLE workshop_switches (
	name TEXT NOT NULL,
	PRIMARY KEY (name)
);
CREATE INDEX tables_waiting_for_a_bot ON tables (updated) WHERE waits_for = 'bot';
COMMIT;
