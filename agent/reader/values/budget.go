package values

// lowestBudget keeps "up to 4" and "until 13" from being money when no currency says so.
const lowestBudget = 32

func (r *reading) readBudget() {
	for i, t := range r.terms {
		if t.is(cheap) && !r.unwanted(i) {
			r.found.Budget.Cheap = true
			r.use(i, i+1)
		}
		if amount := wholeAmount(t); amount > 0 && !t.used {
			r.readAmount(i, amount)
		}
	}
}

// wholeAmount returns the units of a number such as "150", "1,200" or "99.50".
func wholeAmount(t term) int {
	if t.is(number) || t.kind != figure {
		return t.as(number).n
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

func (r *reading) readAmount(i, amount int) {
	first, end := i, i+1
	if r.free(end, currency) {
		end++
	} else if r.free(first-1, currency) {
		first--
	}
	lead := r.behind(first, filler, of, iAm, atTime)
	if r.at(lead).text == ":" {
		lead--
	}
	nightly := r.is(end, perNight) || r.at(end).text == "/" && r.is(end+1, nights) || r.is(end, indefinite, definite) && r.is(end+1, nights, days)
	capped := r.is(lead, atMost) || r.is(first-1, atMost) || r.is(end, atMost) || r.is(end, inTotal)
	year := amount >= r.Today.Year && amount <= r.Today.Year+2
	if priced := end-first > 1; !priced && (amount < lowestBudget || year || !nightly && !(capped && (r.closesPhrase(end) || r.is(end, atMost)))) {
		return
	}
	if r.is(first-1, to, and, dash) && wholeAmount(*r.at(first - 2)) >= lowestBudget {
		first -= 2 // the top of "100 to 150"
	}
	if nightly {
		end = r.skip(end+1, nights, days)
	}
	if !r.is(lead, atLeast) && !r.rejected(first, end) {
		total := r.near(i, inTotal)
		r.found.Budget.Max = amount
		r.found.Budget.Total = !nightly && r.near(i, perNight) < 0 && (total >= 0 || r.is(end, forWord) && r.is(r.skip(end+1, definite, number, indefinite), nights, days, weekend))
	}
	if r.is(lead, atMost, atLeast) {
		first = min(first, lead)
	}
	r.use(first, r.skip(end, atMost))
}
