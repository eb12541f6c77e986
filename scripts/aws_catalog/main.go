// Prints, as JSON, the tables that Karpenter's AWS provider has and EC2's instance descriptions lack.
package main

import (
	"encoding/json"
	"log"
	"os"

	"github.com/aws/karpenter-provider-aws/pkg/providers/instancetype"
	"github.com/aws/karpenter-provider-aws/pkg/providers/pricing"
)

func main() {
	podENIs := map[string]int{}
	for name, limits := range instancetype.Limits {
		if limits.IsTrunkingCompatible {
			podENIs[name] = limits.BranchInterface
		}
	}
	tables := map[string]any{
		"prices":    pricing.InitialOnDemandPricesAWS["us-east-1"],
		"bandwidth": instancetype.InstanceTypeBandwidthMegabits,
		"podENIs":   podENIs,
	}
	if err := json.NewEncoder(os.Stdout).Encode(tables); err != nil {
		log.Fatal(err)
	}
}
