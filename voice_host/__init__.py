"""An offline game master. The command line is the public interface; every module here is internal."""
