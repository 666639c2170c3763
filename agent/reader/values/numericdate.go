package values

// numericDay reads a date in figures: 2027-05-10, 10/5, 17.05.27. It puts the day first wherever that can be.
func (r *reading) numericDay(m *mention) bool {
	t := r.at(m.end)
	parts, separator := figureParts(t.text)
	if t.kind != figure || t.used || t.is(number) || len(parts) < 2 || len(parts) > 3 || separator == ':' || separator == ',' {
		return false
	}
	day, month, year := toInt(parts[0]), toInt(parts[1]), 0
	if len(parts) == 3 {
		year = toInt(parts[2])
		if len(parts[2]) == 2 {
			year += 2000
		}
	}
	yearFirst := len(parts) == 3 && len(parts[0]) == 4
	if yearFirst {
		day, year = toInt(parts[2]), day
	} else if month > 12 && separator != '.' {
		day, month = month, day
	}
	if day < 1 || day > 31 || month < 1 || month > 12 || len(parts) == 3 && !isYear(year) {
		return false
	}
	m.day, m.month, m.year, m.end = day, month, year, m.end+1
	m.reversible = !yearFirst && !r.lexicon.dayFirst && separator != '.' && day <= 12 && day != month
	// "4.5" is more often a rating than a day in May, and "24/7" is rarely in July.
	closingDot := t.to-t.from > len(t.text)
	padded := len(parts[1]) == 2
	m.sure = separator != '.' && !t.is(ordinary) || year > 0 || padded && day > 12 || r.lexicon.dayFirst && (padded || closingDot || day > 9)
	return true
}

// writesMonthFirst reports whether the mention is in figures that settle their own order, and if so which: 5/13 has the
// month first and 13/5 the day.
func (r *reading) writesMonthFirst(m mention) (monthFirst, settled bool) {
	parts, separator := figureParts(r.at(m.end - 1).text)
	if separator == 0 || len(parts[0]) > 2 || m.day <= 12 {
		return false, false
	}
	return toInt(parts[0]) != m.day, true
}

// reversed returns the mentions with day and month changed over wherever they could be.
func reversed(mentions []mention) []mention {
	turned := make([]mention, len(mentions))
	for i, m := range mentions {
		if m.reversible {
			m.day, m.month = m.month, m.day
		}
		turned[i] = m
	}
	return turned
}

// settleOrder chooses between the day-first and the month-first reading, or reports both as ambiguous.
func (r *reading) settleOrder(mentions []mention) Dates {
	dayFirst, monthFirst := r.datesOf(mentions), r.datesOf(reversed(mentions))
	if dayFirst.CheckIn == monthFirst.CheckIn && dayFirst.CheckOut == monthFirst.CheckOut {
		return dayFirst
	}
	for _, m := range mentions {
		if turned, settled := r.writesMonthFirst(m); settled && turned {
			return monthFirst
		} else if settled {
			return dayFirst
		}
	}
	switch a, b := r.plausibility(dayFirst), r.plausibility(monthFirst); {
	case a > b:
		return dayFirst
	case b > a:
		return monthFirst
	}
	return Dates{Ambiguous: []Stay{dayFirst.Apply(r.Current), monthFirst.Apply(r.Current)}}
}

// plausibility counts what speaks for a reading: a length that people book, a day to come, a month already spoken of.
func (r *reading) plausibility(d Dates) int {
	const usualStay, nearby = 27, 20 // days
	score := 0
	day := d.CheckIn
	if day.IsZero() {
		day = d.CheckOut
	}
	if stay := d.Apply(r.Current); !d.CheckOut.IsZero() && !stay.CheckIn.IsZero() && stay.length() > 0 && stay.length() <= usualStay {
		score += 2
	}
	if !day.Before(r.Today) {
		score += 2
	}
	known, around := r.Current.CheckIn, r.Current.Around
	if !known.IsZero() && abs(day.DaysSince(known)) <= nearby || !around.IsZero() && around.Month == day.Month {
		score++
	}
	return score
}
