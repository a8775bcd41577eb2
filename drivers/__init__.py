"""The hardware abstraction layer: `hal` is the contract, and the rest are its back ends."""
