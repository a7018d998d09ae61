"""Log calls have broken formats, or build their message before it is needed."""
import logging

logger = logging.getLogger(__name__)


def connect(host, port):
    attempts = 3
    logger.info("connecting to %s", host, port)
    logger.debug("attempt %q", attempts)
    if port < 1024:
        logging.warning("load at 90%", port)
    return attempts


def disconnect(host, seconds):
    minutes = seconds // 60
    logger.info("leaving %s" % host)
    logger.info("after {} minutes".format(minutes))
    logger.error(f"lost {host}")
    logger.warn("no route to " + host)
    return minutes


def resolve(table, host):
    try:
        address = table[host]
    except KeyError as error:
        logger.error("unknown host %s", host)
        logger.exception("lookup failed: %s", error)
        address = None
    return address
