apiVersion: apps/v1
kind: Deployment
metadata:
  name: api
spec:
  strategy:
    rollingUpdate: {maxUnavailable: 0}
  # A selector cannot be changed, so an upgrade to another stored format is refused until the old
  # Deployment is deleted. That keeps pods of two formats from running side by side.
  selector:
    matchLabels: {app: api, stored-format: "4"}
  template:
    metadata:
      labels: {app: api, stored-format: "4"}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8000"
    spec:
      automountServiceAccountToken: false
      # Their variables could be taken for settings.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 25
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app: api}
      containers:
        - name: api
          image: little-forty
          args: [api]
          envFrom:
            - secretRef: {name: settings}
          env:
            - name: REDIS_PASSWORD
              valueFrom:
                secretKeyRef: {name: settings, key: REDIS_PASSWORD}
            - name: LITTLE_FORTY_REDIS_URL
              value: redis://:$(REDIS_PASSWORD)@redis:6379/0
            # A PostgreSQL of your own. Without one, every game stays in Redis.
            - name: LITTLE_FORTY_DATABASE_URL
              valueFrom:
                secretKeyRef: {name: settings, key: LITTLE_FORTY_DATABASE_URL, optional: true}
            # With no limit on CPU, the default would count the node's cores.
            - name: LITTLE_FORTY_API_PROCESSES
              value: "1"
            - name: LITTLE_FORTY_TRUSTED_PROXIES
              value: "1"
          ports:
            - {name: http, containerPort: 8000}
          # No limit on CPU, since throttling would stall moves. One process uses about one core.
          resources:
            requests: {cpu: "1", memory: 256Mi}
            limits: {memory: 512Mi}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 1
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 3
            timeoutSeconds: 3
          # Requests go on arriving until every node has heard that the pod is leaving.
          lifecycle:
            preStop:
              exec: {command: [sleep, "5"]}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: tmp
          emptyDir: {medium: Memory, sizeLimit: 64Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: api
spec:
  selector: {app: api}
  ports:
    - {name: http, port: 8000, targetPort: http}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: api
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: api}
  minReplicas: 2
  maxReplicas: 12
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 60}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: api
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: api}
