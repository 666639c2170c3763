lockout: Sem conseguir entrar, nao consig* entrar, nao conseguimos entrar, trancad* fora, trancad* do lado de fora, trancad* para fora, fechad* fora, fechad* na rua, ficamos na rua, chave* dentro, chave* la dentro
pests: Praga, formiga*, barata*, rato, ratos, ratazana*, percevejo*, bicho*, inseto*, insecto*, vespa*, pulga*, aranha*, mosquito*, moscas
mould: Bolor, mofo, humidade, umidade
pool: Piscina
hot_tub: Jacúzi, jacuzzi, sauna, hidromassagem
water_pressure: Pressão da água, pressao
leak: Fuga de água, fuga*, ping*, vaza*, verter, verte, perder agua, perde agua, poca, infiltra*, goteira*
hot_water: Sem água quente, agua quente, esquentador, termoacumulador, cilindro, aquecedor de agua
no_water: Sem água, nao ha agua, nao temos agua, nao tem agua, nao sai agua, nao sai nada, falta de agua, faltou a agua, faltou agua, cortaram a agua, acabou a agua
boiler: Caldeira, boiler
heating: Aquecimento, aquecedor*, radiador*, termostato
cooling: Ar condicionado, climatizacao
socket: Tomada, tomadas
power: Falha de eletricidade, eletricidade, electricidade, energia, apagao, nao ha luz, sem luz, nao temos luz, faltou a luz, faltou luz, luz foi abaixo, acabou a luz, disjuntor*, fusive*, quadro eletrico
wifi: Wi-Fi, wifi, internet, net, router, roteador, ligacao, conexao
tv: Televisão, tv, televisor, netflix
toilet_seat: Tampa da sanita, tampo da sanita, assento do vaso, tampa do vaso
toilet: Sanita, vaso sanitario, vaso, privada, autoclismo, descarga, wc
shower: Chuveiro, duche, ducha, poliban, banho
bath: Banheira
sink: Lavatório, lava loica, lava louca, pia
tap: Torneira, torneiras
drain: Ralo, esgoto
fridge: Frigorífico, geladeira, congelador, freezer
oven: Forno
hob: Fogão, placa, cooktop, inducao
microwave: Micro-ondas, microondas
dishwasher: Máquina de lavar loiça, maquina de lavar louca, maquina de lavar a loica, maquina da loica, maquina da louca, lava loucas
washer: Máquina de lavar roupa, maquina de lavar, maquina da roupa, lavadora
dryer: Máquina de secar, secadora
kettle: Chaleira, jarro eletrico
coffee: Máquina de café, cafeteira, nespresso
toaster: Torradeira
iron: Ferro de engomar, ferro
hairdryer: Secador de cabelo, secador
vacuum: Aspirador
fan: Ventoinha, ventilador, exaustor
remote: Comando, controle remoto, controle
alarm: Alarme, detetor, detector
doorbell: Campainha, intercomunicador, interfone
lift: Elevador
light: Luz, luzes, lampada*, candeeiro*, abajur
wardrobe: Armário, armarios, roupeiro, guarda roupa, gaveta*, prateleira*
safe: Cofre
gate: Portão, porta da garagem, cancela
front_door: Porta de entrada, porta da entrada, porta principal, porta da rua, porta do predio, porta do apartamento
lock: Fechadura, trinco, tranca
door: Porta, portas, macaneta
blind: Estore, estores, persiana*, portada*
curtain: Cortina, cortinas, cortinado*
window: Janela, janelas, vidro
linen: Roupa de cama, lencol, lencois, almofada*, travesseiro*, edredao, edredom, cobertor*
towels: Toalhas, toalha
consumables: Produtos para a casa, papel higienico, sabao, sabonete, champo, xampu, detergente, sacos do lixo
kitchenware: Utensílios de cozinha, frigideira*, panela*, tacho*, prato*, talheres, faca, facas, copo*, chavena*, saca rolhas
bed: Cama, camas, colchao, estrado, berco
sofa: Sofá, sofa cama
chair: Cadeira, cadeiras, cadeirao, poltrona, espreguicadeira*
table: Mesa, secretaria
mirror: Espelho
barbecue: Churrasqueira, grelhador
rubbish: Lixo
dirty: Limpeza, suj*, mancha*, nodoa*, poeira, nao esta limp*, nao foi limp*, por limpar, nojent*, cabelos, gordura
smelly: Mau cheiro, cheir*, fedor, fede, odor
noisy: Barulho, barulh*, ruido*, apit*, rang*, zumb*, musica alta
blocked: Entupimento, entup*, nao escoa, nao desce a agua, transbord*
missing: Em falta, falta, faltam, acabou, acabaram
neighbours: vizinh*
key: chave, chaves, cartao
entry_code: codigo, teclado, caixa da* chave*, cofre da* chave*, cadeado
lost: perdi*, perdemos, nao encontr*, esquec*
wont_open: nao abre, nao consig* abrir, nao conseguimos abrir
heater: aquecedor
water: agua
pipe: cano, canos, tubo, canalizacao
ceiling: teto, tecto, telhado
floor: chao
temperature: temperatura
cold: fria, frio, frias, frios, gelad*, morna
hot: quente, aquece, aquecer, esquenta, esquentar, calor, esquent*, aquecendo
weak: pouca, frac*, fio de, lent*
broken: avari*, partid*, partiu, quebr*, estrag*, danificad*, caiu, solt*, fundid*, fundiu, queimad*, queimou, pisca*, falha*, problema*, erro, deixou de, parou, disparou, defeito, sem agua quente, falha de eletricidade, apagao, nao ha luz, sem luz, nao temos luz, faltou a luz, faltou luz, luz foi abaixo, acabou a luz, desligad*, pifou, acabou
stuck: preso, presa, presos, presas, encravad*, emperr*, travad*, bloquead*
not: nao, sem, nada, nunca, nem, mal, impossivel
persists: continua, continuam, continuamos, ainda, outra vez, de novo, novamente, voltou a, pior
and: e, mas, tambem, alem disso
likewise: tambem
bedroom: quarto, quartos
bathroom: casa de banho, banheiro, quarto de banho
kitchen: cozinha
living_room: sala
hall: corredor, escada*
terrace: varanda, terraco, patio
garden: jardim, quintal
garage: garagem
upstairs: em cima, de cima
downstairs: em baixo, de baixo, res do chao
filler: o, a, os, as, um, uma, de, do, da, no, na, em, esta, estao, ha, se, que, por, favor, ola, muito, funciona*, temos, tem, apartamento, casa, com, para, so, sai, parece, acho, obrigad*, bem, algo, quero, queria, gostaria, tenho, comunicar, reportar, informar
