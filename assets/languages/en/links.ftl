## What is wrong with a link

link-bad-site = the site's address is { $site }, but must start with https:// or http:// and have no spaces
link-long = This link has { $length } characters, and some chat tools cut one after { $most }. A file is safer.
link-too-large-to-make = this is too large for a link, which holds { $most } characters; save it as a file
link-too-large-to-open = this link is too large to open; ask for the file
link-damaged = this link is damaged or cut short; copy the whole of it again
link-no-fragment = this link has no scene after a #
link-other-version = this link is of version { $version }, but this Sweepstar reads only version { $own }
link-unknown-name = this link names { $name }, which is no preset or lesson
link-of-practice = this link holds a student's practice; open it in a browser, or paste it into the window

## Where a problem is. A colon and the problem follow.

link-inside = in this link
link-as-a-source = the link
link-in-the-address-bar = the address
