"""Reading brokers' histories and lists of positions by what their columns mean."""

from cortex_market.broker_files.reader import BrokerFile, read_broker_file, read_broker_file_aside

__all__ = ["BrokerFile", "read_broker_file", "read_broker_file_aside"]
