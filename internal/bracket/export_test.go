package bracket

// SmallPNG draws all that PNG does on a system without fonts, at a sixteenth of life size.
func SmallPNG(source Source) ([]byte, error) {
	return bareSystem().layOutBracket(source, nil).asPNG(Light, 1.0/16)
}
