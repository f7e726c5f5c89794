mod fallback;
mod locales;
mod messages;
mod outline;
mod source;
