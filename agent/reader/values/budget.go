package values

// lowestBudget keeps "up to 4" and "until 13" from being money when no currency says so.
const lowestBudget = 32

func (r *reading) readBudget() {
	for i, t := range r.terms {
		if t.is(cheap) && !r.unwanted(i) {
			r.found.Budget.Cheap = true
			r.useOne(i)
		}
		if amount := wholeAmount(t); amount > 0 && !t.used {
			r.readAmount(i, amount)
		}
	}
}

// wholeAmount returns the units of a number such as "150", "1,200" or "99.50".
func wholeAmount(t term) int {
	if t.is(number) || t.kind != figure {
		return t.value(number)
	}
	parts, separator := figureParts(t.text)
	switch {
	case separator != '.' && separator != ',', len(parts) > 3:
		return 0
	case len(parts) == 3 && len(parts[1]) == 3:
		return toInt(parts[0] + parts[1])
	case len(parts) == 2:
		return toInt(parts[0])
	}
	return 0
}

// readAmount reads the number at i as a budget, if a currency, a limit or "a night" shows that it is money.
func (r *reading) readAmount(i, amount int) {
	first, end := i, i+1
	if r.free(end, currency) {
		end++
	} else if r.free(first-1, currency) {
		first--
	}
	lead, nightlyEnd := r.limitBefore(first), r.perNightEnd(end)
	nightly := nightlyEnd > end
	capped := r.is(lead, atMost) && (r.closesPhrase(end) || r.is(end, length)) || r.is(end, atMost, inTotal)
	year := amount >= r.Today.Year && amount <= r.Today.Year+2
	if hasCurrency := end-first > 1; !hasCurrency && (amount < lowestBudget || year || !nightly && !capped) {
		return
	}
	if r.is(first-1, to, and, dash) && wholeAmount(*r.at(first - 2)) >= lowestBudget {
		first -= 2 // the top of "100 to 150"
	}
	if !r.is(lead, atLeast) && !r.rejected(first, end) {
		forStay := r.is(end, length) || r.is(end, forWord) && r.is(r.skip(end+1, definite, number, indefinite), nights, days, weekend)
		r.found.Budget.Max = amount
		r.found.Budget.Total = !nightly && !r.nearby(i, perNight) && (forStay || r.nearby(i, inTotal))
	}
	r.useOne(lead)
	r.use(first, r.skip(nightlyEnd, atMost))
}

// limitBefore returns the index of the "at most" or "at least" that leads up to i, or -1.
func (r *reading) limitBefore(i int) int {
	for j := i - 1; j >= i-longestSkip; j-- {
		if r.is(j, atMost, atLeast) {
			return j
		}
		if !r.is(j, filler, of, iAm, question) && r.at(j).text != ":" {
			break
		}
	}
	return -1
}

// perNightEnd returns the end of the "per night", "/night" or "a night" that starts at i, or i.
func (r *reading) perNightEnd(i int) int {
	switch {
	case r.is(i, perNight):
		return i + 1
	case (r.at(i).text == "/" || r.is(i, indefinite, definite)) && (r.is(i+1, nights) || r.value(i+1, days) == 1):
		return i + 2
	}
	return i
}
