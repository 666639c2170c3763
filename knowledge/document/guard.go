package document

// GuardSecrets is for an import that nobody reviews. It narrows the public sections that seem to hold a code,
// and says so in Notes. In Markdown a heading without a mark means public, so there it only warns.
func (d *Document) GuardSecrets() {
	for i, section := range d.Sections {
		guarded := section.Guarded()
		if guarded == section {
			continue
		}
		if d.Format == Markdown {
			d.note("“%s” is public and seems to hold a code or password. End its heading in %s to hide it.", section.Title, guarded.Audience.Mark())
		} else {
			d.Sections[i] = guarded
			d.note("“%s” seems to hold a code or password, so it was saved as %s.", section.Title, guarded.Audience.Mark())
		}
	}
}
