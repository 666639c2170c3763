// Package knowledge owns the manuals that say how each home works, finds the passage that answers a question, and
// keeps the questions that no manual answered.
//
// A manual is an ordered list of sections. Each home has one, and the operator has one more, [Shared], whose
// sections apply to every home that has none of the same title. Every save makes a version.
//
// Each section has an [Audience]. Reads for guests take the reader's audience and filter in SQL, so text that the
// reader may not see never leaves the database. A saved section is found at once by its words, and by its meaning
// as soon as the [Indexer] has embedded it.
package knowledge
