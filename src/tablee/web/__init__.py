"""The browser client, and what either door needs to hand it out."""
