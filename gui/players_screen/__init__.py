"""The players' screen: a second window, for a TV or a projector, that shows nothing of the GM's."""
