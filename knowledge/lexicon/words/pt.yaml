# Portuguese. The format is described in en.yaml.
endings: [ando, endo, ado, ada, ar, er, ir, e]
common: >-
  a à ao aos algo algum alguma alojamento ali antes apartamento aqui as às até bem boa bom casa com como da das de depois deve devemos do dos
  disponível e é ela ele em entre essa esse esta está estão estamos este eu existe favor faz fazer fazemos fica funciona há hotel incluído isso isto já
  lhe mais mas me meu minha muito na não nas no nos nós nossa nosso num numa o obrigada obrigado olá os ou para pela pelo pode podem podemos por possível posso
  preciso primeiro qual que quero saber são se segundo sem ser seu sim sobre sua também tem têm temos tenho ter todo todos um uma usar você vocês serviço cada
fillers: código postal, por favor
subjects:
  arrival: chegada, chegar, chegamos, hora de entrada
  departure: saída, sair, saímos, partida, ir embora, último dia, desocupar, deixar a casa, deixar o apartamento, deixar o quarto, vagar, entregar a casa, liberar, desocup*, entregar o apartamento, entregamos o apê, entregar o apê, entregamos o apartamento
  entry: entrar, entramos, entro, entrada, porta, portão, acesso, teclado, fechadura, cofre de chaves, caixa de chaves, intercomunicador, campainha, abrir a porta, entra
  keys: chave, cofre de chaves, caixa de chaves
  spare_key: chave mestra, chave suplente, chave extra, chave reserva
  wifi: rede, net, roteador, internet, ligar à net, conectar*, conexão, ligação, wify, conecto
  parking: estacion*, garagem, parque de estacionamento, vaga, deixar o carro, carro, automóvel, viatura, veículo, mota, parar o carro
  charger: carro elétrico, carregador, posto de carregamento
  rubbish: lixo, recicl*, ecoponto, contentor, caixote, lixeira, resíduo, deitar fora, jogar fora, vidro, cartão e papel
  heating: aquecimento, aquecedor, radiador, termóstato, aquecer, frio, temperatura
  cooling: ar condicionado, ventoinha, ventilador, calor
  hot_water: água quente, esquentador, caldeira, termoacumulador
  tap_water: água da torneira, potável, beber a água
  fireplace: lareira, lenha, salamandra
  laundry: máquina de lavar, lavandaria, lavanderia, roupa, detergente, secadora, estendal, varal, lavar roupa
  dry_cleaning: limpeza a seco, lavagem a seco
  iron: ferro, engomar, passar a ferro
  kitchen: cozinha, cozinhar, panela, tacho, talheres, micro ondas, microondas
  cooker: forno, fogão, placa, indução, micro ondas, microondas
  fridge: frigorífico, geladeira, congelador
  dishwasher: máquina de lavar loiça, máquina de lavar louça, máquina da loiça, loiça, louça
  coffee: café, cafeteira, chaleira, cápsula, chá
  breakfast: pequeno almoço, café da manhã
  eating_out: restaurante, jantar, almoçar, comer, comida, tasca
  bar: bar, bares, copo
  shops: loja, supermercado, mercearia, padaria, mercado, compras, comprar, leite, pão
  cash_machine: multibanco, caixa eletrônico, levantar dinheiro
  barbecue: churras*, grelhador, grelha, carvão, grelhar, assar, assador, churas*
  pool: piscina, nadar
  hot_tub: hidromassagem
  spa: massagem
  gym: ginásio, academia, exercício
  outdoors: jardim, terraço, varanda, pátio, quintal
  beach: praia, mar, guarda sol
  television: televisão, televisor, canais
  music: coluna, caixa de som, aparelhagem
  linen: toalha, lençol, lençóis, roupa de cama, cobertor, edredão, almofada, travesseiro
  beds: cama, colchão, beliche
  extra_bed: cama extra, cama adicional, berço
  baby: berço, cadeira alta, cadeirinha, bebé, carrinho
  children: criança, filho, filha, miúdos, menores, bebé
  age: idade
  bathroom: casa de banho, banheiro, duche, chuveiro, banheira, sanita
  toiletries: champô, xampu, sabonete, gel, papel higiénico
  hair_dryer: secador, secador de cabelo
  pets: animal, animais, cão, cães, cadela, cachorro, gato, estimação
  smoking: fum*, cigarr*, tabaco, cinzeiro
  smoke_alarm: detetor de fumo, detector de fumaça, extintor
  noise: barulho, ruído, silêncio, festa, vizinho
  visitors: visitas, convidar, convidados
  rules: regras, normas
  cleaning: limp*, aspirador, vassoura, esfregona, faxina
  room_service: serviço de quartos, serviço de quarto
  luggage: bagagem, bagagens, mala
  safe: cofre, objetos de valor
  lift: elevador, que andar
  accessibility: acessív*, acessibilidade, cadeira de rodas, mobilidade reduzida
  reception: receção, recepção
  concierge: porteiro
  languages: língua, idioma, falam, fala
  payment: cartão, cartões, numerário, pagamento, pagar com
  deposit: caução, depósito
  tax: taxa turística, imposto
  cancellation: cancel*, reembols*
  transfer: transfer, traslado, aeroporto
  taxi: táxi
  public_transport: autocarro, ônibus, elétrico, comboio, trem, estação, transportes públicos, paragem
  bicycles: bicicleta
  directions: morada, endereço, como chegar, localização
  sights: visitar, museu, passeio, miradouro, trilho
  health: médico, farmácia, hospital, primeiros socorros, dentista, penso
  electricity: fusível, quadro elétrico, disjuntor, tomada, adaptador, eletricidade
  stopcock: torneira de segurança, fechar a água
  windows: janela, estore, persiana, cortina, portada
  workspace: secretária, escrivaninha, impressora
  events: reunião, evento, casamento
  post: encomenda, caixa do correio
  games: jogo, brinquedo, xadrez
  umbrella: guarda chuva
  torch: lanterna, vela
  insects: mosquit*, melga, inseto
  fuel: gasolina, combustível
  signal: rede móvel, cobertura
  lost_property: perdidos e achados
  documents: passaporte, cartão de cidadão
  invoice: fatura, recibo
  blender: liquidificador, espremedor
  toaster: torradeira
  corkscrew: saca rolhas
  table_tennis: pingue pongue, ténis de mesa
  alarm: alarme
aspects:
  time: quando, hora, horário, meio dia, da manhã, da tarde
  cost: quanto, custa, preço, custo, grátis, gratuit*, pagar, suplemento
  place: onde, aonde, zona, perto, próxim*
  secret: palavra passe, senha, código, combinação
  reserve: reservar, antecedência
  permission: permit*, aceit*, proib*, trazer, levar
  frequency: diário, diária, todos os dias
  kinds: que tipo, opções
  rates: por noite, datas livres, datas disponíveis
  going: deixar, deixamos, ficar, fora
  coming: vir, pronto
  code: código, combinação
  password: senha, palavra passe
