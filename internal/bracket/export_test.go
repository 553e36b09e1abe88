package bracket

// SmallPNG draws all that PNG does, at a sixteenth of life size.
func SmallPNG(source Source) ([]byte, error) {
	return picture(newBuilder(source, drawable).build()).asPNG(Light, 1.0/16)
}
