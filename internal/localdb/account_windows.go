package localdb

import (
	"fmt"
	"os/exec"
	"sync"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"

	"github.com/croupier/croupier/internal/disk"
)

// account is the user that Postgres runs as, which on Windows is always our own.
type account struct {
	// otherUser is always false here. See account_unix.go.
	otherUser bool
	// token is zero unless we have an administrator's rights, which Postgres refuses.
	token windows.Token
}

func chooseAccount(folder) (account, error) {
	token, err := unprivilegedToken()
	if err != nil {
		return account{}, fmt.Errorf("give up an administrator's rights, which Postgres refuses: %w; run in an ordinary terminal", err)
	}
	return account{token: token}, nil
}

// unprivilegedToken is made once, and stays open for as long as the program runs.
var unprivilegedToken = sync.OnceValues(func() (windows.Token, error) {
	var privilegedGroups []windows.SIDAndAttributes
	for _, group := range []windows.WELL_KNOWN_SID_TYPE{windows.WinBuiltinAdministratorsSid, windows.WinBuiltinPowerUsersSid} {
		sid, err := windows.CreateWellKnownSid(group)
		if err != nil {
			return 0, err
		}
		member, err := windows.Token(0).IsMember(sid) // Zero stands for the caller's own token.
		if err != nil {
			return 0, err
		}
		if member {
			privilegedGroups = append(privilegedGroups, windows.SIDAndAttributes{Sid: sid})
		}
	}
	if len(privilegedGroups) == 0 {
		return 0, nil
	}
	return tokenWithout(privilegedGroups)
})

var createRestrictedToken = windows.NewLazySystemDLL("advapi32.dll").NewProc("CreateRestrictedToken")

// tokenWithout copies our token without some groups and without any privileges, as pg_ctl does.
func tokenWithout(groups []windows.SIDAndAttributes) (windows.Token, error) {
	const disableMaxPrivilege = 1
	var own, token windows.Token
	if err := windows.OpenProcessToken(windows.CurrentProcess(), windows.TOKEN_ALL_ACCESS, &own); err != nil {
		return 0, err
	}
	defer func() { _ = own.Close() }()
	ok, _, err := createRestrictedToken.Call(uintptr(own), disableMaxPrivilege,
		uintptr(len(groups)), uintptr(unsafe.Pointer(&groups[0])), 0, 0, 0, 0, uintptr(unsafe.Pointer(&token)))
	if ok == 0 {
		return 0, err
	}
	// By default, only administrators may open the objects that an administrator's process creates,
	// so without a new default ACL Postgres could not open its own pipes and processes.
	acl, err := disk.PrivateACL("")
	if err != nil {
		return 0, err
	}
	defaults := struct{ acl *windows.ACL }{acl}
	err = windows.SetTokenInformation(token, windows.TokenDefaultDacl, (*byte)(unsafe.Pointer(&defaults)), uint32(unsafe.Sizeof(defaults)))
	return token, err
}

func (a account) processAttributes() *syscall.SysProcAttr {
	// A new process group does not receive the console's Ctrl-C.
	return &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP, Token: syscall.Token(a.token)}
}

// grantAccess makes dir private, and returns the path that Postgres should use for it.
func (account) grantAccess(_ *exec.Cmd, dir string) (string, error) {
	return shortPath(dir), disk.KeepPrivate(dir)
}
