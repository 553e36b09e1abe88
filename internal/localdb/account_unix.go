//go:build unix

package localdb

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"runtime"
	"strconv"
	"syscall"
)

// account is the user that Postgres runs as. Normally it is the current user.
// Postgres refuses to run as root, so root switches to an unprivileged user.
type account struct {
	// otherUser is set if Postgres runs as a different user from this process.
	otherUser bool
	uid, gid  int
}

func chooseAccount(f folder) (account, error) {
	if os.Geteuid() != 0 {
		return account{}, nil
	}
	if runtime.GOOS != "linux" {
		return account{}, errors.New("the private Postgres cannot run under root on this system; " +
			"run as an ordinary user, or name a database with --database-url")
	}
	a, err := unprivilegedAccount(f)
	if err != nil {
		return account{}, err
	}
	info, err := os.Stat(string(f))
	if err != nil {
		return account{}, err
	}
	// Whoever can write to the data folder can replace the secrets kept in it.
	uid, gid := owner(info)
	if uid == a.uid {
		return account{}, fmt.Errorf("the data folder %s belongs to user %d, whom Postgres would run as; "+
			"run croupier as that user, or give the folder to root", f, uid)
	}
	worldWritable := info.Mode()&0o002 != 0
	groupWritable := info.Mode()&0o020 != 0
	if worldWritable || (groupWritable && gid == a.gid) {
		return account{}, fmt.Errorf("other users can write to the data folder %s; "+
			"close it with chmod go-w, or name a new folder inside it with --data-dir", f)
	}
	return a, nil
}

// unprivilegedAccount prefers the owner of an existing cluster, even if a "postgres" user has been added since.
func unprivilegedAccount(f folder) (account, error) {
	info, err := os.Stat(f.cluster())
	if err == nil {
		uid, gid := owner(info)
		if uid != 0 && gid != 0 {
			return account{otherUser: true, uid: uid, gid: gid}, nil
		}
	}
	for _, name := range []string{"postgres", "nobody"} {
		u, err := user.Lookup(name)
		if err != nil {
			continue
		}
		uid, _ := strconv.Atoi(u.Uid)
		gid, _ := strconv.Atoi(u.Gid)
		if uid != 0 && gid != 0 {
			return account{otherUser: true, uid: uid, gid: gid}, nil
		}
	}
	return account{}, errors.New(`the private Postgres cannot run as root, and there is no user "postgres" or "nobody"; ` +
		`add one, or run as an ordinary user`)
}

func (a account) processAttributes() *syscall.SysProcAttr {
	// In a session of its own, Postgres does not receive the terminal's Ctrl-C, and
	// so stays up while the server finishes its requests.
	attributes := &syscall.SysProcAttr{Setsid: true}
	stopWithParent(attributes)
	if a.otherUser {
		attributes.Credential = &syscall.Credential{Uid: uint32(a.uid), Gid: uint32(a.gid)}
	}
	return attributes
}

// grantAccess makes the account the owner of dir, and returns the path that cmd should use for it.
// Another user may have no access to the parent folders, such as /root. Rather than loosen their
// permissions, we pass dir as an open file descriptor, and return its path under /proc.
func (a account) grantAccess(cmd *exec.Cmd, dir string) (string, error) {
	// Postgres insists on this mode, which a folder that was copied may have lost.
	if err := os.Chmod(dir, 0o700); err != nil {
		return "", err
	}
	if !a.otherUser {
		return dir, nil
	}
	if err := a.chownTree(dir); err != nil {
		return "", fmt.Errorf("give the database's files to user %d: %w", a.uid, err)
	}
	file, err := os.Open(dir)
	if err != nil {
		return "", err
	}
	cmd.ExtraFiles = append(cmd.ExtraFiles, file)
	return fmt.Sprintf("/proc/self/fd/%d", syscall.Stderr+len(cmd.ExtraFiles)), nil
}

// chownTree changes the owner of dir itself last. Until then the account cannot enter it to plant
// symbolic links, and an interrupted change is resumed at the next start.
func (a account) chownTree(dir string) error {
	dir, err := filepath.EvalSymlinks(dir)
	if err != nil {
		return err
	}
	info, err := os.Stat(dir)
	if err != nil {
		return err
	}
	uid, _ := owner(info)
	if uid == a.uid {
		return nil
	}
	err = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || path == dir {
			return err
		}
		return os.Lchown(path, a.uid, a.gid)
	})
	if err != nil {
		return err
	}
	return os.Chown(dir, a.uid, a.gid)
}

func owner(info fs.FileInfo) (uid, gid int) {
	stat := info.Sys().(*syscall.Stat_t)
	return int(stat.Uid), int(stat.Gid)
}

// isPrivateDir reports whether path is a real folder that only we can enter.
func isPrivateDir(path string) bool {
	info, err := os.Lstat(path)
	if err != nil {
		return false
	}
	uid, _ := owner(info)
	return info.IsDir() && info.Mode().Perm() == 0o700 && uid == os.Geteuid()
}
