package values

// A class is a part that words play in the grammar. Each is a section of the files in words/, and en.txt says what
// each means. A word may be in several.
type class string

// Numbers and small words.
const (
	number        class = "number"
	ordinal       class = "ordinal"
	ordinalSuffix class = "ordinal suffix"
	hundred       class = "hundred"
	indefinite    class = "a"
	definite      class = "the"
	possessive    class = "my"
	and           class = "and"
	or            class = "or"
	but           class = "but"
	of            class = "of"
	in            class = "in"
	forWord       class = "for"
	with          class = "with"
	from          class = "from"
	to            class = "to"
	until         class = "until"
	between       class = "between"
	dash          class = "dash"
	not           class = "not"
	no            class = "no"
	without       class = "without"
	insteadOf     class = "instead of"
	correction    class = "correction"
	question      class = "question"
	filler        class = "filler"
	ordinary      class = "ordinary"
	only          class = "only"
	by            class = "by"
	doubtful      class = "doubtful"
)

// Dates, lengths and changes.
const (
	month       class = "month"
	weekday     class = "weekday"
	relativeDay class = "day"
	holiday     class = "holiday"
	weekend     class = "weekend"
	weekAhead   class = "week ahead"
	monthAhead  class = "month ahead"
	yearAhead   class = "year ahead"
	this        class = "this"
	next        class = "next"
	following   class = "following"
	roughly     class = "roughly"
	onDay       class = "on"
	theDay      class = "the day"
	nightOf     class = "night of"
	partOfMonth class = "part of month"
	vague       class = "vague"
	arrival     class = "arrival"
	departure   class = "departure"
	days        class = "days"
	nights      class = "nights"
	length      class = "length"
	within      class = "within"
	fromNow     class = "from now"
	ago         class = "ago"
	staying     class = "staying"
	later       class = "later"
	more        class = "more"
	another     class = "another"
	postpone    class = "postpone"
	extend      class = "extend"
	moved       class = "moved"
	move        class = "move"
	whole       class = "whole"
	sameLength  class = "same length"
)

// Times of day.
const (
	atTime     class = "at"
	oclock     class = "oclock"
	minutes    class = "minutes"
	partOfDay  class = "part of day"
	meridiem   class = "meridiem"
	noon       class = "noon"
	hourPrefix class = "hour prefix"
	hourSuffix class = "hour suffix"
	after      class = "after"
	before     class = "before"
)

// People.
const (
	people     class = "people"
	adults     class = "adults"
	children   class = "children"
	companion  class = "companion"
	plural     class = "plural"
	descriptor class = "descriptor"
	yearsOld   class = "years old"
	me         class = "me"
	speaker    class = "speaker"
	weAre      class = "we are"
	wholeParty class = "party"
	others     class = "others"
	each       class = "each"
	including  class = "including"
	joining    class = "joining"
	myNameIs   class = "my name is"
	iAm        class = "i am"
	title      class = "title"
	namePart   class = "name part"
)

// Homes, options and money.
const (
	destination  class = "destination"
	goingTo      class = "going to"
	anywhere     class = "anywhere"
	noPreference class = "no preference"
	origin       class = "origin"
	dwelling     class = "dwelling"
	option       class = "option"
	numberSign   class = "number sign"
	pick         class = "pick"
	last         class = "last"
	cheapest     class = "cheapest"
	dearest      class = "dearest"
	largest      class = "largest"
	thatOne      class = "that one"
	searchNoun   class = "search"
	datesNoun    class = "dates"
	previous     class = "previous"
	original     class = "original"
	shown        class = "shown"
	shownBefore  class = "shown before"
	goBack       class = "go back"
	currency     class = "currency"
	atMost       class = "at most"
	atLeast      class = "at least"
	perNight     class = "per night"
	inTotal      class = "in total"
	cheap        class = "cheap"
	amenity      class = "amenity"
	bedrooms     class = "bedrooms"
	countable    class = "countable"
)

// glue is the classes whose words say nothing by themselves.
var glue = []class{
	filler, indefinite, definite, possessive, and, or, but, of, in, forWord, with, from, to, until, between, onDay, theDay,
	this, atTime, correction, me, speaker, weAre, iAm, destination, goingTo, pick, option, dwelling, staying, thatOne, inTotal, only, by, roughly,
}
