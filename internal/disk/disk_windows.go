package disk

import (
	"errors"
	"fmt"

	"golang.org/x/sys/windows"
)

// SyncDir does nothing, as Windows cannot sync a folder.
func SyncDir(string) error { return nil }

// FreeBytes is the room that our user has on a folder's disk.
func FreeBytes(dir string) (free uint64, err error) {
	name, err := windows.UTF16PtrFromString(dir)
	if err == nil {
		err = windows.GetDiskFreeSpaceEx(name, &free, nil, nil)
	}
	return free, err
}

// KeepPrivate denies other users all access to a file, or to a folder and its contents.
// It sets an ACL, because Windows ignores Unix permissions.
func KeepPrivate(path string) error {
	acl, err := PrivateACL("OICI")
	if err != nil {
		return err
	}
	err = windows.SetNamedSecurityInfo(path, windows.SE_FILE_OBJECT,
		windows.DACL_SECURITY_INFORMATION|windows.PROTECTED_DACL_SECURITY_INFORMATION, nil, nil, acl, nil)
	// A file system without ACLs, such as FAT, cannot hold the socket either.
	if err != nil && !errors.Is(err, windows.ERROR_NOT_SUPPORTED) {
		return fmt.Errorf("make %s private: %w", path, err)
	}
	return nil
}

// PrivateACL grants everything to our user, the system and administrators, and
// nothing to anyone else. The flags are those of an entry in SDDL.
func PrivateACL(flags string) (*windows.ACL, error) {
	user, err := windows.GetCurrentProcessToken().GetTokenUser()
	if err != nil {
		return nil, err
	}
	descriptor, err := windows.SecurityDescriptorFromString(
		fmt.Sprintf("D:(A;%[1]s;GA;;;%[2]s)(A;%[1]s;GA;;;SY)(A;%[1]s;GA;;;BA)", flags, user.User.Sid))
	if err != nil {
		return nil, err
	}
	acl, _, err := descriptor.DACL()
	return acl, err
}
