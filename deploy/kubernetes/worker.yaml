apiVersion: apps/v1
kind: Deployment
metadata:
  name: worker
spec:
  strategy:
    rollingUpdate: {maxUnavailable: 0}
  # A selector cannot be changed, so an upgrade to another stored format is refused until the old
  # Deployment is deleted. That keeps pods of two formats from running side by side.
  selector:
    matchLabels: {app: worker, stored-format: "4"}
  template:
    metadata:
      labels: {app: worker, stored-format: "4"}
    spec:
      automountServiceAccountToken: false
      # Their variables could be taken for settings.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 15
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
            matchLabels: {app: worker}
      containers:
        - name: worker
          image: little-forty
          args: [worker, --health-port, "8000"]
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
          ports:
            - {name: http, containerPort: 8000}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 1
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            timeoutSeconds: 3
          resources:
            requests: {cpu: "1", memory: 512Mi}
            limits: {cpu: "2", memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: worker
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: worker}
  minReplicas: 2
  maxReplicas: 20
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 60}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: worker
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: worker}
