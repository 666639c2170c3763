nav:
  skip: Ir al contenido
  homes: Casas
  stay: Mi estancia
  chat: Chat
  language: Idioma
  team: Acceso del equipo
  close: Cerrar
  earlier: Anterior
  later: Siguiente
contact:
  call: Llamar
  write: Escribir
  chat: Abrir el chat
field:
  place: Dónde
  check_in: Entrada
  check_out: Salida
  guests: Huéspedes
  name: Nombre y apellidos
  email: Correo electrónico
  phone: Teléfono (opcional)
  code: Código de seis cifras
count:
  guests:
    one: '{{.Count}} huésped'
    other: '{{.Count}} huéspedes'
  nights:
    one: '{{.Count}} noche'
    other: '{{.Count}} noches'
  bedrooms:
    one: '{{.Count}} dormitorio'
    other: '{{.Count}} dormitorios'
  homes:
    one: '{{.Count}} casa'
    other: '{{.Count}} casas'
  studio: Estudio
offline: Sin conexión. Inténtelo de nuevo.
failure:
  title: No ha funcionado
  not_found: No hay nada en esta dirección. Puede que el enlace esté incompleto o ya no sea válido.
  too_many: Ha habido demasiados intentos. Espere un poco o póngase en contacto con nosotros.
  conflict: Algo ha cambiado mientras tanto. Vuelva a cargar la página.
  too_large: Es demasiado grande para enviarlo. Pruebe con una foto más pequeña o un texto más corto.
  busy: Ahora mismo estamos saturados. Vuelva a intentarlo en un momento.
  internal: Algo ha fallado por nuestra parte. Vuelva a intentarlo o póngase en contacto con nosotros.
check:
  dates: Indique una fecha de entrada y otra de salida.
  name: Indique su nombre, con 200 caracteres como máximo.
  email: Eso no es una dirección de correo. Escríbala como nombre@example.com.
  phone: Ese número de teléfono es demasiado largo.
code:
  title: Revise su correo
  again: Enviar otro código
  missing: ¿No llega o la dirección está mal?
  wrong: Ese no es el código que le enviamos. Inténtelo de nuevo.
  locked: El código se ha bloqueado tras cinco intentos fallidos. Pida uno nuevo.
  expired: El código ha caducado. Pida uno nuevo.
