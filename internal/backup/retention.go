package backup

import (
	"fmt"
	"slices"
	"time"
)

// The limits on a folder. The newest few backups are exempt, so that a long absence cannot empty it.
const (
	alwaysKept     = 3
	maxAge         = 365 * 24 * time.Hour
	maxFolderBytes = 2_000_000_000
)

// rule sorts the backups made for one reason into groups, and keeps one from each of the newest groups.
type rule struct {
	reason string
	groups int
	group  func(Saved) string
	// oldest keeps a group's first backup, and not its last. That one stays while the week or month goes on.
	oldest bool
}

var rules = []rule{
	{reason: daily, groups: 7, group: func(s Saved) string { return s.MadeAt.Format(time.DateOnly) }},
	{reason: daily, groups: 4, group: func(s Saved) string { return fmt.Sprint(s.MadeAt.ISOWeek()) }, oldest: true},
	{reason: daily, groups: 12, group: func(s Saved) string { return s.MadeAt.Format("2006-01") }, oldest: true},
	{reason: beforeUpgrade, groups: 3, group: func(s Saved) string { return s.tag }},
	{reason: beforeRestore, groups: 3, group: func(s Saved) string { return s.Path }},
}

// expired returns the backups to delete. Its list must have the newest first.
func expired(all []Saved, now time.Time) (old []Saved) {
	var chosen []string
	for _, r := range rules {
		chosen = append(chosen, r.choose(all)...)
	}
	var bytes int64
	for i, saved := range all {
		wanted := slices.Contains(chosen, saved.Path) && now.Sub(saved.MadeAt) <= maxAge && bytes+saved.Bytes <= maxFolderBytes
		if i < alwaysKept || wanted {
			bytes += saved.Bytes
		} else {
			old = append(old, saved)
		}
	}
	return old
}

func (r rule) choose(all []Saved) (paths []string) {
	var groups []string
	for _, saved := range all {
		if saved.reason != r.reason {
			continue
		}
		group := r.group(saved)
		index := slices.Index(groups, group)
		switch {
		case index < 0 && len(groups) < r.groups:
			groups = append(groups, group)
			paths = append(paths, saved.Path)
		case index >= 0 && r.oldest:
			paths[index] = saved.Path
		}
	}
	return paths
}
