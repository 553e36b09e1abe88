package story

import "testing"

func TestTextStaysText(t *testing.T) {
	for text, want := range map[string]string{
		"Harvey wins 1,250.50 (at last)!": "Harvey wins 1,250.50 (at last)!",
		"<img src=x> &lt;":                `&lt;img src\=x&gt; &amp;lt;`,
		"![a](b) [[c]] {{d}}":             `!\[a\](b) \[\[c\]\] \{\{d\}\}`,
		"*a* _b_ ~c~ `d` $e$ \\":          "\\*a\\* \\_b\\_ \\~c\\~ \\`d\\` \\$e\\$ \\\\",
		"    a |\r\n\n# b":                `a \| \# b`,
		"1. a":                            `1\. a`,
		"12) a":                           `12\) a`,
		"1.50":                            "1.50",
		"- a":                             `\- a`,
		"+":                               `\+`,
		"---":                             `\---`,
		"-- -":                            `\-- -`,
		"http://a.example WWW.b.example c@d.example": "http:\u2060//a.example WWW\u2060.b.example c@\u2060d.example",
	} {
		if got := escape(text); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}
