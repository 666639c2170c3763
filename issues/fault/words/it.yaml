lockout: Chiusi fuori, chius* fuori, rimast* fuori, bloccat* fuori, non riusciamo a* entrare, non riesco a* entrare, non possiamo entrare, non posso entrare, non riusciamo a rientrare, chiav* dentro, chiav* all interno
pests: Infestazione, formic*, scarafagg*, blatt*, topo, topi, ratto, ratti, cimic*, insett*, vespe, pulci, ragn*, zanzar*, mosche
mould: Muffa, umidita
pool: Piscina
hot_tub: Idromassaggio, jacuzzi, sauna, vasca idromassaggio
water_pressure: Pressione dell’acqua, pressione
leak: Perdita d’acqua, perdita, perdite, perde, perdono, gocciol*, sgocciol*, pozza*, infiltrazion*
hot_water: Niente acqua calda, acqua calda, non c e acqua calda, non abbiamo acqua calda, non esce acqua calda, senza acqua calda, manca l acqua calda, scaldabagno, scaldacqua
no_water: Niente acqua, senza acqua, non c e acqua, non abbiamo acqua, non esce acqua, non esce niente, manca l acqua, non arriva acqua, non arriva l acqua, non c e piu acqua
boiler: Caldaia, boiler
heating: Riscaldamento, termosifon*, radiator*, calorifer*, termostato, stufa, stufetta
cooling: Aria condizionata, condizionator*, climatizzator*
socket: Presa, prese
power: Mancanza di corrente, corrente, elettricita, blackout, saltata la luce, andata via la luce, manca la luce, senza luce, non c e luce, salvavita, contatore, fusibil*
wifi: Wi-Fi, wifi, internet, router, modem, connessione
tv: Televisore, tv, televisione, tivu, netflix
toilet_seat: Tavoletta del water, tavoletta, copriwater
toilet: WC, water, gabinetto, sciacquone, toilette
shower: Doccia, docce, soffione
bath: Vasca
sink: Lavandino, lavello, lavabo
tap: Rubinetto, rubinetti, miscelatore
drain: Scarico, scarichi, sifone
fridge: Frigorifero, frigo, congelatore, freezer
oven: Forno
hob: Piano cottura, fornell*, piastra, induzione
microwave: Microonde, forno a microonde
dishwasher: Lavastoviglie
washer: Lavatrice
dryer: Asciugatrice
kettle: Bollitore
coffee: Macchina del caffè, macchinetta del caffe, caffettiera, moka, nespresso
toaster: Tostapane
iron: Ferro da stiro
hairdryer: Asciugacapelli, phon, fon
vacuum: Aspirapolvere
fan: Ventilatore, ventola, cappa
remote: Telecomando
alarm: Allarme, rilevatore
doorbell: Campanello, citofono
lift: Ascensore
light: Luce, luci, lampad*, farett*
wardrobe: Armadio, armadi*, cassetto, cassetti, mensol*, anta
safe: Cassaforte
gate: Cancello, porta del garage, sbarra
front_door: Porta d’ingresso, porta di ingresso, porta principale, portone, porta di casa, porta dell appartamento
lock: Serratura, chiavistello
door: Porta, porte
blind: Tapparella, tapparelle, persian*, serrand*, venezian*, avvolgibil*
curtain: Tenda, tende
window: Finestra, finestre, vetro, lucernario
linen: Biancheria da letto, lenzuol*, cuscin*, piumon*, copert*, feder*
towels: Asciugamani, asciugamano
consumables: Prodotti per la casa, carta igienica, sapone, shampoo, detersivo, sacchetti
kitchenware: Stoviglie, padell*, pentol*, piatto, piatti, posate, coltell*, bicchier*, tazz*, cavatappi
bed: Letto, letti, materass*, doga, doghe, culla, lettino
sofa: Divano, divano letto
chair: Sedia, sedie, poltrona, sgabell*, sdraio
table: Tavolo, scrivania, tavolino
mirror: Specchio
barbecue: Barbecue, griglia
rubbish: Rifiuti, spazzatura, immondizia
dirty: Pulizia, sporc*, macchia, macchie, macchiat*, polvere, non e pulit*, non e stat* pulit*, schifo*, capelli, unto
smelly: Cattivo odore, odor*, puzz*
noisy: Rumore, rumor*, baccano, chiasso, cigol*, ronz*, suona, bip
blocked: Intasamento, intasat*, ottura*, ostruit*, non scarica, non defluisce, trabocc*
missing: Manca, mancano, finit*
neighbours: vicini, vicino di casa
key: chiave, chiavi, tessera
entry_code: codice, tastierino, cassetta delle chiavi, lucchetto, keybox
lost: perso, persa, perse, smarrit*, non trov*, dimenticat*
wont_open: non si apre, non apre, non riusciamo ad aprire, non riesco ad aprire
heater: stufa
water: acqua, aqua
pipe: tubo, tubi, tubatur*
ceiling: soffitto, tetto
floor: pavimento, per terra
temperature: temperatura
cold: fredd*, gelat*, gelid*, ghiacciat*, tiepid*, gela
hot: caldo, calda, caldi, calde, scalda*, riscalda
weak: poca, debole, filo d, lent*
broken: rott*, guast*, danneggiat*, cadut*, staccat*, fulminat*, bruciat*, lampeggia*, sfarfall*, problem*, errore, difett*, saltat*, smesso, fuori uso, niente acqua calda, non c e acqua calda, non abbiamo acqua calda, non esce acqua calda, senza acqua calda, manca l acqua calda, mancanza di corrente, saltata la luce, andata via la luce, manca la luce, senza luce, non c e luce, spent*, finit*
stuck: bloccat*, incastrat*, inceppat*
not: non, senza, niente, nulla, mai, nessun*, appena, impossibile, nn
persists: ancora, di nuovo, nuovamente, continua, peggio, sempre
and: e, ma, anche, inoltre, pero
likewise: anche, nemmeno, neanche
bedroom: camera, camere, camera da letto, stanza da letto
bathroom: bagno
kitchen: cucina
living_room: soggiorno, salotto, sala
hall: corridoio, scale
terrace: terrazza, terrazzo, balcone
garden: giardino, cortile
garage: garage
upstairs: di sopra, piano superiore
downstairs: di sotto, piano terra
filler: il, lo, la, i, gli, le, l, un, una, di, del, della, dell, nel, nella, in, sono, c e, si, che, per, favore, ciao, salve, buongiorno, molto, funziona*, abbiamo, ha, appartamento, casa, con, piu, solo, esce, sembra, grazie, bene, qualcosa, vorrei, voglio, devo, ho, segnalare
