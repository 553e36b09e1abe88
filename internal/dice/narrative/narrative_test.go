package narrative

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/dice"
)

func TestFaces(t *testing.T) {
	// A Triumph's success and a Despair's failure are spelled out here.
	for die, want := range map[Die]string{
		Boost:       ",,s,sa,aa,a",
		Setback:     ",,f,f,h,h",
		Ability:     ",s,s,ss,a,a,sa,aa",
		Difficulty:  ",f,ff,h,h,h,hh,fh",
		Proficiency: ",s,s,ss,ss,a,sa,sa,sa,aa,aa,st",
		Challenge:   ",f,f,ff,ff,h,h,fh,fh,hh,hh,fd",
	} {
		var printed []string
		for _, r := range die.Faces() {
			printed = append(printed, strings.Repeat("s", r.Success)+strings.Repeat("a", r.Advantage)+strings.Repeat("t", r.Triumph)+
				strings.Repeat("f", r.Failure)+strings.Repeat("h", r.Threat)+strings.Repeat("d", r.Despair))
		}
		if got := strings.Join(printed, ","); got != want {
			t.Errorf("%s has faces %s, want %s", die, got, want)
		}
	}
}

func TestNewPool(t *testing.T) {
	for _, tt := range []struct {
		name       string
		rating     Rating
		difficulty int
		modifiers  Modifiers
		want       Pool
	}{
		{"no ranks", Rating{3, 0}, 2, Modifiers{}, Pool{Ability: 3, Difficulty: 2}},
		{"characteristic higher", Rating{3, 2}, 0, Modifiers{}, Pool{Ability: 1, Proficiency: 2}},
		{"ranks higher", Rating{2, 5}, 0, Modifiers{}, Pool{Ability: 3, Proficiency: 2}},
		{"an upgrade with nothing to turn", Rating{2, 2}, 0, Modifiers{Upgrades: 1}, Pool{Ability: 1, Proficiency: 2}},
		{"the next upgrade turns that die", Rating{2, 2}, 0, Modifiers{Upgrades: 2}, Pool{Proficiency: 3}},
		{"Average upgraded 3 times", Rating{1, 0}, 2, Modifiers{DifficultyUpgrades: 3}, Pool{Ability: 1, Difficulty: 1, Challenge: 2}},
		{"boost and setback", Rating{1, 0}, 0, Modifiers{Boost: 2, Setback: 1}, Pool{Ability: 1, Boost: 2, Setback: 1}},
	} {
		if got := NewPool(tt.rating, tt.difficulty, tt.modifiers); got != tt.want {
			t.Errorf("%s: got %+v, want %+v", tt.name, got, tt.want)
		}
	}
}

func TestCancelling(t *testing.T) {
	for _, tt := range []struct {
		rolled, want Result
		passed       bool
	}{
		{Result{}, Result{}, false},
		{Result{Success: 2, Failure: 2, Advantage: 3, Threat: 1}, Result{Advantage: 2}, false},
		{Result{Success: 3, Failure: 2, Threat: 1}, Result{Success: 1, Threat: 1}, true},
		{Result{Success: 1, Failure: 2, Triumph: 1, Despair: 1}, Result{Failure: 1, Triumph: 1, Despair: 1}, false},
		{Result{Success: 1, Advantage: 1, Despair: 1}, Result{Success: 1, Advantage: 1, Despair: 1}, true},
	} {
		if got := tt.rolled.Cancelled(); got != tt.want || tt.rolled.Passed() != tt.passed {
			t.Errorf("%+v leaves %+v, passed %t; want %+v, %t", tt.rolled, got, tt.rolled.Passed(), tt.want, tt.passed)
		}
	}
}

func TestCompare(t *testing.T) {
	worstFirst := []Result{
		{Failure: 2, Advantage: 5},
		{Failure: 1},
		{Triumph: 2},
		{Success: 1, Threat: 2},
		{Success: 1, Threat: 1},
		{Success: 1, Advantage: 4},
		{Success: 1, Triumph: 1, Threat: 3},
		{Success: 2, Threat: 5},
	}
	for i, worse := range worstFirst {
		for _, better := range worstFirst[i+1:] {
			if Compare(better, worse) <= 0 || Compare(worse, better) >= 0 {
				t.Errorf("%+v should beat %+v", better, worse)
			}
		}
	}
	if Compare(Result{Success: 1, Despair: 1}, Result{Success: 1}) != 0 {
		t.Error("a Despair broke a tie")
	}
}

func TestExactChancesToPass(t *testing.T) {
	for pool, want := range map[Pool]string{
		{Ability: 2, Difficulty: 2}:                 "891/2048",
		{Proficiency: 2, Ability: 1, Difficulty: 2}: "6455/9216",
	} {
		falls := []Result{{}}
		for i, count := range pool.Counts() {
			for range count {
				var next []Result
				for _, fall := range falls {
					for _, face := range Dice[i].Faces() {
						next = append(next, fall.plus(face))
					}
				}
				falls = next
			}
		}
		all := len(falls)
		passes := len(slices.DeleteFunc(falls, func(r Result) bool { return !r.Passed() }))
		if got := big.NewRat(int64(passes), int64(all)).String(); got != want {
			t.Errorf("%+v passes %s of the time, want %s", pool, got, want)
		}
	}
}

var seed = dice.SeedFrom("croupier")

func cup(round int) dice.Cup {
	return dice.Cup{Seed: seed, Round: round, Seat: 1, Purpose: dice.OnlyRoll}
}

// Stored games keep only their seed, so a change here changes their dice.
func TestRollSticks(t *testing.T) {
	fell := Pool{2, 1, 1, 1, 1, 1}.Throw(cup(1))
	if got, want := fmt.Sprint(fell), "[{ability 6} {ability 5} {proficiency 6} {boost 6} {difficulty 3} {challenge 9} {setback 3}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestRollAddsUpTheFacesThatFell(t *testing.T) {
	seen := map[dice.Face]bool{}
	for round := range 200 {
		fell := Pool{1, 1, 1, 1, 1, 1}.Throw(cup(round))
		got := ResultOf(fell...)
		var want Result
		for _, face := range fell {
			want, seen[face] = want.plus(Die(face.Die).Faces()[face.Face-1]), true
		}
		if got != want.Cancelled() {
			t.Fatalf("%v gave %+v, want %+v", fell, got, want.Cancelled())
		}
	}
	if want := 2 * (6 + 8 + 12); len(seen) != want {
		t.Errorf("%d faces came up, want all %d", len(seen), want)
	}
}

func TestAddingADieLeavesTheOthersAsTheyFell(t *testing.T) {
	plain := Pool{Ability: 3, Difficulty: 3}.Throw(cup(1))
	boosted := Pool{Ability: 3, Difficulty: 3, Boost: 1}.Throw(cup(1))
	if rest := slices.DeleteFunc(boosted, func(f dice.Face) bool { return Die(f.Die) == Boost }); !slices.Equal(rest, plain) {
		t.Errorf("a boost die changed %v to %v", plain, rest)
	}
}
