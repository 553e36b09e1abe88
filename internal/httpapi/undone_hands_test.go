package httpapi_test

import "testing"

func TestAPotsUndoneChecksCanBeReadToMendThem(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	pot := p.pot(`"wait_for_gm": true`)
	undone := pot + "/rounds/undone"
	move := func(input string) { p.gm.Post(pot+"/moves", `{"seats": [%s]}`, input) }
	undo := func() { p.gm.Post(pot+"/undo", "") }

	move(`{"seat": 1, "check": {"result": {"success": 3, "failure": 2}}}`)
	move(`{"seat": 1, "check": {"result": {"success": 4}}}`)
	p.gm.Do("GET", undone, "").Refused(404, "not_found")
	undo()
	p.gm.Get(undone).Want("seats.#.[seat,result.success,counted]", "[[1, 4]]")
	undo()
	p.ann.Get(undone).Want("seats.#.[result.success,counted.success,counted.failure]", "[[1, 3, 2]]")
	p.bob.Get(undone).Want("seats.#.[result.success,counted,dice]", "[[1]]")

	t.Log("A finished round gives back the aims that were chosen, and not those that the rules made.")
	p.gm.Post(pot+"/rounds", `{"seats": [{"seat": 1, "check": {"result": {"advantage": 1}}},
		{"seat": 2, "check": {"result": {"advantage": 1}}, "spends": [{"symbol": "advantage", "count": 1, "target": 3}]}]}`)
	p.gm.Do("GET", undone, "").Refused(404, "not_found")
	undo()
	p.gm.Get(undone).Want("seats.#.[source,spends.0.target]", `[["table"], ["table", 3], ["server"]]`)

	t.Log("A seat's dice go with it, since the next to join gets its number.")
	p.gm.Post(pot+"/seats", `{"name": "Ilse"}`)
	move(`{"seat": 4}`)
	undo()
	p.gm.Get(undone).Want("seats.#.seat", "[1, 2, 3, 4]")
	undo()
	p.gm.Post(pot+"/seats", `{"name": "Tom"}`)
	p.gm.Get(undone).Want("seats.#.seat", "[1, 2, 3]")
}

func TestATournamentsUndoneRollsCanBeReadToMendThem(t *testing.T) {
	t.Parallel()
	p := newParty(t)
	cup := p.tournament(`"wait_for_gm": true`)
	undone := cup + "/rounds/undone"
	const rolls = "[number,seats.#.[luck.roll,gambling.roll]]"

	p.gm.Post(cup+"/moves", `{"seats": [{"seat": 1, "luck": {"roll": 11}}]}`)
	p.gm.Post(cup+"/moves", `{"seats": [{"seat": 1, "gambling": {"roll": 12}}]}`)
	p.gm.Post(cup+"/undo", "")
	p.gm.Post(cup+"/undo", "")
	p.gm.Get(undone).Want(rolls, "[1, [[11, 12]]]")

	p.gm.Post(cup+"/rounds", `{"seats": [{"seat": 1, "luck": {"roll": 1}}, {"seat": 2, "luck": {"roll": 2}, "gambling": {"roll": 22}},
		{"seat": 3, "luck": {"roll": 100}}]}`).Want("new_rounds.0.tables.0.rolls.#.gambling", "[]")
	p.gm.Post(cup+"/moves", `{"seats": [{"seat": 2, "luck": {"roll": 50}}]}`)
	p.gm.Post(cup+"/undo", "")
	p.gm.Get(undone).Want(rolls, "[2, [[50]]]")
	p.gm.Post(cup+"/undo", "")
	p.gm.Get(undone).Want(rolls, "[1, [[1], [2, 22], [100]]]")
	p.ann.Get(undone).Want(rolls, "[1, [[1], [], []]]")
}
