"""Rules and storage. Nothing here imports QtGui or QtWidgets."""
